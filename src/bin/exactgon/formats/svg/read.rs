//! Walks the tree as a browser would paint it, in the user units of the root element.

use std::collections::HashMap;

use exactgon::Fill;
use roxmltree::Node;

use super::super::sketch::{Affine, Drawn, Paint, Pen, Sketch};
use super::super::source::{Source, quoted};
use super::super::{Contents, MAX_DEPTH, Settings};
use super::attributes::{Element, attribute, transform};
use super::style::{Cascade, Style};
use super::{shapes, xml};
use crate::failure::{Failure, Outcome};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// Elements that show nothing where they stand, and so are not missed.
const UNSEEN: &str = "defs symbol style script title desc metadata clippath mask marker pattern \
                      filter lineargradient radialgradient font view";

pub fn read(source: Source<'_>, settings: &Settings) -> Outcome<Contents> {
    let document = xml::parse(source)?;
    let mut ids = HashMap::new();
    for node in document.descendants() {
        attribute(node, "id").map(|id| ids.entry(id).or_insert(node));
    }
    let mut reader = Reader {
        source,
        ids,
        cascade: Cascade::new(&document),
        pen: Pen::new(settings.tolerance, source.text.len()),
        sketch: Sketch::default(),
        shapes: 0,
    };
    let root = document.root_element();
    let (state, unit) = State::of_root(root).map_err(|cause| reader.fail(root, cause))?;
    reader.walk(root, state, None)?;
    Ok(Contents { unit, ..reader.sketch.finish(source, settings)? })
}

/// What an element hands down to its children.
#[derive(Clone, Copy)]
struct State {
    placement: Affine,
    viewport: [f64; 2],
    depth: usize,
    fill: Ink,
    stroke: Ink,
    even_odd: bool,
    visible: bool,
}

/// A fill or a stroke. Its paint and its opacity are inherited apart.
#[derive(Clone, Copy)]
struct Ink {
    paints: bool,
    is_clear: bool,
}

impl Ink {
    fn apply(&mut self, style: &Style<'_>, paint: &str, opacity: &str) {
        self.paints = style.paints(paint).unwrap_or(self.paints);
        self.is_clear = style.is_clear(opacity).unwrap_or(self.is_clear);
    }

    fn shows(self) -> bool {
        self.paints && !self.is_clear
    }
}

impl State {
    /// The state at the root, and the millimetres in a user unit.
    fn of_root(node: Node<'_, '_>) -> Drawn<(Self, Option<f64>)> {
        let name = node.tag_name().name();
        if !name.eq_ignore_ascii_case("svg") || !is_svg(node) {
            return Err(format!(
                "expected an <svg> in the namespace of SVG, found {}",
                quoted(name)
            ));
        }
        // A size that is unknown is an error only once a percentage needs it.
        let root = Element { node, viewport: [f64::NAN; 2] };
        let size = |name| root.size(name).ok().flatten().unwrap_or(f64::NAN);
        let view = root.view_box().ok().flatten();
        let state = Self {
            placement: Affine::scaling([1.0, -1.0, 1.0]),
            viewport: view.map_or(["width", "height"].map(size), |view| [view.w, view.h]),
            depth: 0,
            fill: Ink { paints: true, is_clear: false },
            stroke: Ink { paints: false, is_clear: false },
            even_odd: false,
            visible: true,
        };
        Ok((state, view.and_then(|view| root.unit(view))))
    }

    fn apply(&mut self, style: &Style<'_>) -> Drawn {
        self.fill.apply(style, "fill", "fill-opacity");
        self.stroke.apply(style, "stroke", "stroke-opacity");
        self.even_odd = style.is("fill-rule", "evenodd").unwrap_or(self.even_odd);
        self.visible = style.is("visibility", "visible").unwrap_or(self.visible);
        if let Some(list) = style.get("transform").filter(|&list| list != "none") {
            let is_zero = |word| matches!(word, "0" | "0px");
            if style.get("transform-origin").is_some_and(|at| !at.split(' ').all(is_zero)) {
                return Err("transform-origin is not supported; write it as a translate".into());
            }
            self.placement = self.placement * transform(list)?;
        }
        Ok(())
    }

    /// Enters a nested `svg` or a `symbol`. The `use` that shows it may set its size.
    fn enter_viewport(&mut self, node: Node<'_, '_>, user: Option<Node<'_, '_>>) -> Drawn {
        let (element, mut size) = (Element { node, viewport: self.viewport }, self.viewport);
        for node in [Some(node), user].into_iter().flatten() {
            let element = Element { node, viewport: self.viewport };
            size[0] = element.size("width")?.unwrap_or(size[0]);
            size[1] = element.size("height")?.unwrap_or(size[1]);
        }
        self.placement = self.placement * Affine::translation(element.point("x", "y")?);
        self.viewport = size;
        if let Some(view) = element.view_box()? {
            if size.iter().any(|side| side.is_nan()) {
                return Err("this viewBox has no width and height to fit into".into());
            }
            self.placement = self.placement * element.fit(view, size)?;
            self.viewport = [view.w, view.h];
        }
        Ok(())
    }
}

/// Whether a node is an element of SVG, and not an editor's own. Typed files often lack `xmlns`.
fn is_svg(node: Node<'_, '_>) -> bool {
    node.is_element() && node.tag_name().namespace().is_none_or(|name| name == NAMESPACE)
}

fn is_unseen(node: Node<'_, '_>) -> bool {
    UNSEEN.split(' ').any(|unseen| unseen.eq_ignore_ascii_case(node.tag_name().name()))
}

/// Where the walk goes after an element.
enum Next<'a> {
    Nowhere,
    Children,
    /// The first child that needs no extension, for a `switch`.
    Choice,
    Used(Node<'a, 'a>),
}

struct Reader<'a> {
    source: Source<'a>,
    ids: HashMap<&'a str, Node<'a, 'a>>,
    cascade: Cascade<'a>,
    pen: Pen,
    sketch: Sketch,
    /// How many shapes have been drawn.
    shapes: usize,
}

impl<'a> Reader<'a> {
    fn walk(&mut self, node: Node<'a, 'a>, mut state: State, user: Option<Node>) -> Outcome<()> {
        let next = self.element(node, &mut state, user).map_err(|cause| self.fail(node, cause))?;
        let mut children = node.children().filter(|&child| is_svg(child));
        match next {
            Next::Nowhere => Ok(()),
            Next::Children => children.try_for_each(|child| self.walk(child, state, None)),
            Next::Choice => children
                .find(|&child| {
                    !is_unseen(child) && attribute(child, "requiredExtensions").is_none()
                })
                .map_or(Ok(()), |child| self.walk(child, state, None)),
            Next::Used(target) => self.walk(target, state, Some(node)),
        }
    }

    fn element(
        &mut self,
        node: Node<'a, 'a>,
        state: &mut State,
        user: Option<Node>,
    ) -> Drawn<Next<'a>> {
        state.depth += 1;
        if state.depth > MAX_DEPTH {
            return Err(format!(
                "elements nest more than {MAX_DEPTH} deep, or a <use> uses itself"
            ));
        }
        let name = node.tag_name().name().to_ascii_lowercase();
        let bytes: usize = node.attributes().map(|one| one.name().len() + one.value().len()).sum();
        self.pen.visit(name.len() + bytes + node.children().count() * "<g/>".len())?;
        if is_unseen(node) && !(name == "symbol" && user.is_some()) {
            return Ok(Next::Nowhere);
        }
        let style = self.cascade.style(node)?;
        if style.is("display", "none") == Some(true) || style.is_clear("opacity") == Some(true) {
            self.sketch.skip("hidden");
            return Ok(Next::Nowhere);
        }
        for effect in ["clip-path", "mask"] {
            if style.is(effect, "none") == Some(false) {
                self.sketch.skip(effect);
            }
        }
        state.apply(&style)?;

        let element = Element { node, viewport: state.viewport };
        match name.as_str() {
            "svg" if state.depth == 1 => Ok(Next::Children),
            "svg" | "symbol" => state.enter_viewport(node, user).map(|()| Next::Children),
            "g" | "a" => Ok(Next::Children),
            "switch" => Ok(Next::Choice),
            "use" => {
                state.placement = state.placement * Affine::translation(element.point("x", "y")?);
                let link = attribute(node, "href").unwrap_or_default();
                let target = link.strip_prefix('#').and_then(|id| self.ids.get(id));
                let missing = || format!("<use> refers to {}, not in this file", quoted(link));
                target.map(|&target| Next::Used(target)).ok_or_else(missing)
            }
            _ => self.shape(&name, element, state).map(|()| Next::Nowhere),
        }
    }

    fn shape(&mut self, name: &str, element: Element<'_>, state: &State) -> Drawn {
        self.pen.placement = state.placement;
        self.shapes += 1;
        let rule = if state.even_odd { Fill::EvenOdd } else { Fill::NonZero };
        let paint = match (state.fill.shows(), state.stroke.shows()) {
            (true, _) => Paint::Filled { element: self.shapes, rule },
            (false, true) => Paint::Outline,
            (false, false) => Paint::Unseen,
        };
        match shapes::draw(&mut self.pen, name, element)? {
            None => self.sketch.skip(&format!("<{name}>")),
            Some(strokes) if strokes.is_empty() => self.sketch.skip(&format!("empty <{name}>")),
            Some(_) if !state.visible => self.sketch.skip("hidden"),
            Some(strokes) => self.sketch.add(strokes, paint),
        }
        Ok(())
    }

    fn fail(&self, node: Node<'_, '_>, cause: String) -> Failure {
        self.source.fail(&xml::markup(self.source)[node.range().start..], cause)
    }
}
