//! Walks the tree as a browser would paint it, in the user units of the root element.

use alloc::format;
use std::collections::HashMap;

use roxmltree::Node;

use super::attributes::{Element, attribute, transform};
use super::style::{Cascade, Style};
use super::{shapes, xml};
use crate::formats::sketch::{Paint, PathBuilder, Sketch};
use crate::formats::source::{MAX_DEPTH, Source, malformed, quoted, too_large};
use crate::formats::{drawing::Drawing, options::ReadOptions};
use crate::{Error, Fill, Result, Transform};

const NAMESPACE: &str = "http://www.w3.org/2000/svg";

/// Elements that show nothing where they stand, and so are not missed.
const UNSEEN: &str = "defs symbol style script title desc metadata clippath mask marker pattern \
                      filter lineargradient radialgradient font view";

pub(crate) fn read(source: Source<'_>, options: &ReadOptions) -> Result<Drawing> {
    let document = xml::parse(source)?;
    let mut ids = HashMap::new();
    for node in document.descendants() {
        attribute(node, "id").map(|id| ids.entry(id).or_insert(node));
    }
    let mut reader = Reader {
        source,
        ids,
        cascade: Cascade::new(&document),
        builder: PathBuilder::new(options.tolerance, source.text.len()),
        sketch: Sketch::default(),
        shapes: 0,
    };
    let root = document.root_element();
    let (state, unit) = State::of_root(root).map_err(|error| reader.blame(root, error))?;
    reader.walk(root, state, None)?;
    Ok(Drawing { unit, ..reader.sketch.finish(options)? })
}

/// What an element hands down to its children.
#[derive(Clone, Copy)]
struct State {
    placement: Transform,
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
    fn of_root(node: Node<'_, '_>) -> Result<(Self, Option<f64>)> {
        let name = node.tag_name().name();
        if !name.eq_ignore_ascii_case("svg") || !is_svg(node) {
            return Err(malformed(format!(
                "expected an <svg> in the namespace of SVG, found {}",
                quoted(name)
            )));
        }
        // A size that is unknown is an error only once a percentage needs it.
        let root = Element { node, viewport: [f64::NAN; 2] };
        let size = |name| root.size(name).ok().flatten().unwrap_or(f64::NAN);
        let view = root.view_box().ok().flatten();
        let state = Self {
            placement: Transform::stretch([1.0, -1.0, 1.0]),
            viewport: view.map_or(["width", "height"].map(size), |view| [view.w, view.h]),
            depth: 0,
            fill: Ink { paints: true, is_clear: false },
            stroke: Ink { paints: false, is_clear: false },
            even_odd: false,
            visible: true,
        };
        Ok((state, view.and_then(|view| root.unit(view))))
    }

    fn apply(&mut self, style: &Style<'_>) -> Result<()> {
        self.fill.apply(style, "fill", "fill-opacity");
        self.stroke.apply(style, "stroke", "stroke-opacity");
        self.even_odd = style.is("fill-rule", "evenodd").unwrap_or(self.even_odd);
        self.visible = style.is("visibility", "visible").unwrap_or(self.visible);
        if let Some(list) = style.get("transform").filter(|&list| list != "none") {
            let is_zero = |word| matches!(word, "0" | "0px");
            if style.get("transform-origin").is_some_and(|at| !at.split(' ').all(is_zero)) {
                return Err(malformed(
                    "transform-origin is not supported; write it as a translate",
                ));
            }
            self.placement = self.placement * transform(list)?;
        }
        Ok(())
    }

    /// Enters a nested `svg` or a `symbol`. The `use` that shows it may set its size.
    fn enter_viewport(&mut self, node: Node<'_, '_>, user: Option<Node<'_, '_>>) -> Result<()> {
        let (element, mut size) = (Element { node, viewport: self.viewport }, self.viewport);
        for node in [Some(node), user].into_iter().flatten() {
            let element = Element { node, viewport: self.viewport };
            size[0] = element.size("width")?.unwrap_or(size[0]);
            size[1] = element.size("height")?.unwrap_or(size[1]);
        }
        self.placement = self.placement * Transform::shift(element.point("x", "y")?);
        self.viewport = size;
        if let Some(view) = element.view_box()? {
            if size.iter().any(|side| side.is_nan()) {
                return Err(malformed("this viewBox has no width and height to fit into"));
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
    builder: PathBuilder,
    sketch: Sketch,
    /// How many shapes have been drawn.
    shapes: usize,
}

impl<'a> Reader<'a> {
    fn walk(&mut self, node: Node<'a, 'a>, mut state: State, user: Option<Node>) -> Result<()> {
        let next = self.element(node, &mut state, user).map_err(|error| self.blame(node, error))?;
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
    ) -> Result<Next<'a>> {
        state.depth += 1;
        if state.depth > MAX_DEPTH {
            return Err(too_large(format!(
                "elements nest more than {MAX_DEPTH} deep, or a <use> uses itself"
            )));
        }
        let name = node.tag_name().name().to_ascii_lowercase();
        let bytes: usize = node.attributes().map(|one| one.name().len() + one.value().len()).sum();
        self.builder.visit(name.len() + bytes + node.children().count() * "<g/>".len())?;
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
                state.placement = state.placement * Transform::shift(element.point("x", "y")?);
                let link = attribute(node, "href").unwrap_or_default();
                let target = link.strip_prefix('#').and_then(|id| self.ids.get(id));
                let missing =
                    || malformed(format!("<use> refers to {}, not in this file", quoted(link)));
                target.map(|&target| Next::Used(target)).ok_or_else(missing)
            }
            _ => self.shape(&name, element, state).map(|()| Next::Nowhere),
        }
    }

    fn shape(&mut self, name: &str, element: Element<'_>, state: &State) -> Result<()> {
        self.builder.placement = state.placement;
        self.shapes += 1;
        let rule = if state.even_odd { Fill::EvenOdd } else { Fill::NonZero };
        let paint = match (state.fill.shows(), state.stroke.shows()) {
            (true, _) => Paint::Filled { element: self.shapes, rule },
            (false, true) => Paint::Outline,
            (false, false) => Paint::Unseen,
        };
        match shapes::draw(&mut self.builder, name, element)? {
            None => self.sketch.skip(&format!("<{name}>")),
            Some(paths) if paths.is_empty() => self.sketch.skip(&format!("empty <{name}>")),
            Some(_) if !state.visible => self.sketch.skip("hidden"),
            Some(paths) => self.sketch.add(paths, paint),
        }
        Ok(())
    }

    fn blame(&self, node: Node<'_, '_>, error: Error) -> Error {
        error.at(self
            .source
            .place(self.source.offset(xml::markup(self.source)) + node.range().start))
    }
}
