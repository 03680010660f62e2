//! A drawing as one shape: the region that it bounds, or its lines.

use alloc::{borrow::ToOwned, format, string::String, vec::Vec};
use std::collections::BTreeMap;

use super::drawing::{Drawing, Header};
use super::feature::{Content, Feature, Labels, merged};
use super::origins::Origins;
use super::readings::{aside_note, closing_notes, nesting_notes};
use super::sketch::{Aside, Closing, Element, Paint, Path, Rules};
use super::sketch::{check_strays, close_loose, last_digits, level_heights, mark_engraving};
use super::sketch::{nest_all, take_strays, weld_ends};
use super::source::counted;
use crate::{Error, ErrorKind, Geometry, Point, Result, Shape};

/// What a caller needs of the paths of SVG or DXF. WKT and GeoJSON say themselves what is a polygon,
/// and are the same in every view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// The part, seen from above. Loose lines and arcs that close are rings, and rings nest across
    /// layers. Centre lines, engraving and strays within a ring are left out; an open outline is refused.
    Region,
    /// As `Region`, but in space: rings nest only within one plane, and keep their heights.
    Faces,
    /// As `Region`, but a drawing of plainly open lines is those lines.
    Figure,
    /// As `Region`, but whatever stays open is a line.
    Closed,
    /// Closed paths as nested polygons in space, and all other paths and points as they are.
    Drawn,
    /// Each path by itself, in the order of the file.
    Paths,
    /// As `Paths`, without centre lines, engraving and what else bounds nothing.
    Boundaries,
}

/// A drawing as one shape.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Viewed {
    /// Curved if there are arcs, unless the view keeps heights or points, which arcs cannot go with.
    pub shape: Shape,
    /// What the user should know, such as what was left out.
    pub notes: Vec<String>,
    /// Whether any path was left out.
    pub is_partial: bool,
    /// The layers and colours of its curves, to give to a result.
    pub origins: Origins,
}

impl Drawing {
    /// All features as one shape.
    ///
    /// # Errors
    /// [`Invalid`](crate::ErrorKind::Invalid) for an open outline, with its place and the
    /// [gap](crate::Remedy::Gap) that would close it, and [`TooLarge`](crate::ErrorKind::TooLarge) as
    /// for a boolean.
    pub fn into_view(mut self, view: View) -> Result<Viewed> {
        let whole =
            |shape, origins| Viewed { shape, notes: Vec::new(), is_partial: false, origins };
        if let [Feature { content: Content::Shape(shape), .. }] = &mut self.features[..] {
            return Ok(whole(std::mem::replace(shape, Geometry::new().into()), Origins::default()));
        }
        let mut viewer = Viewer::new(view, &self);
        if let Some(straight) = self.straight_shapes() {
            let mut all = Geometry::new();
            straight.into_iter().try_for_each(|geometry| all.append(geometry))?;
            if self.features.iter().any(|feature| feature.layer().is_some()) {
                viewer.origins.curves =
                    merged(self.features.into_iter().map(Feature::into_elements));
                viewer.origins.tolerance = last_digits(&viewer.origins.curves);
            }
            return Ok(whole(all.into(), viewer.origins));
        }
        let elements =
            viewer.look_at(merged(self.features.into_iter().map(Feature::into_elements)))?;
        let shape = viewer.shape_of(&elements)?;
        viewer.origins.part = match view {
            _ if self.header.raw_rings => Vec::new(),
            View::Figure => elements,
            View::Closed => elements.into_iter().filter(|it| it.paint == Paint::Polygon).collect(),
            _ => Vec::new(),
        };
        Ok(Viewed {
            shape,
            notes: viewer.notes,
            is_partial: viewer.is_partial,
            origins: viewer.origins,
        })
    }

    /// The drawing with polygons in place of closed paths, as in [`View::Drawn`], for formats and
    /// operations that need each feature to say what it covers. A polygon belongs to the feature of
    /// its shell, and a feature that held only holes goes.
    ///
    /// # Errors
    /// As [`into_view`](Self::into_view).
    pub fn into_nested(self) -> Result<Self> {
        if !self.is_sketch() {
            return Ok(self);
        }
        let labels = Vec::from_iter(self.features.iter().map(|feature| feature.labels.clone()));
        let mut viewer = Viewer::new(View::Drawn, &self);
        viewer.notes.extend(
            self.has_colours()
                .then(|| "dropped its colours, which only SVG and DXF hold".to_owned()),
        );
        let mut elements = merged(self.features.into_iter().map(Feature::into_elements));
        viewer.look_for_engraving(&mut elements)?;
        let mut elements = viewer.look_at(elements)?;
        elements.sort_by_key(|element| element.feature);
        let mut features = Vec::new();
        for own in elements.chunk_by(|a, b| a.feature == b.feature) {
            let content = Content::Shape(viewer.shape_of(own)?);
            features.push(Feature { content, labels: labels[own[0].feature].clone() });
        }
        let mut notes = viewer.notes;
        if features.len() < labels.len() {
            let count = labels.len() - features.len();
            notes.push(format!(
                "dropped the names of {count} layers that hold only holes or repeats"
            ));
        }
        Ok(Self { features, notes, header: self.header, is_partial: self.is_partial })
    }

    fn straight_shapes(&self) -> Option<Vec<&Geometry>> {
        let shapes = self.features.iter().map(|feature| match &feature.content {
            Content::Shape(Shape::Straight(geometry)) => Some(geometry),
            _ => None,
        });
        shapes.collect()
    }
}

struct Viewer {
    view: View,
    header: Header,
    notes: Vec<String>,
    is_partial: bool,
    origins: Origins,
}

impl Viewer {
    fn new(view: View, drawing: &Drawing) -> Self {
        let is_sketch = drawing.is_sketch();
        // A result keeps only what is a matter of layers, as it merges the features.
        let layer = |Feature { labels, .. }: &Feature| Labels {
            layer: labels.layer.clone(),
            id: labels.id.clone().filter(|_| is_sketch),
            style: labels.style.clone(),
            is_unplotted: labels.is_unplotted,
            ..Labels::default()
        };
        let (header, layers) =
            (drawing.header.clone(), drawing.features.iter().map(layer).collect());
        let origins =
            Origins { header: header.clone(), layers, has_styles: true, ..Origins::default() };
        Self { view, header, notes: Vec::new(), is_partial: false, origins }
    }

    fn keeps_heights(&self) -> bool {
        matches!(self.view, View::Faces | View::Drawn)
    }

    fn look_at(&mut self, mut elements: Vec<Element>) -> Result<Vec<Element>> {
        let in_space = self.keeps_heights();
        if self.view == View::Drawn {
            return self.polygons(elements, Rules { in_space, ..Rules::default() });
        }
        self.leave_out_points(&mut elements);
        if self.view != View::Paths {
            self.take_aids_if_alone(&mut elements)?;
            self.set_aside(&mut elements);
            level_heights(&mut elements);
        }
        let digits = last_digits(&elements);
        weld_ends(&mut elements, |_| digits)?;
        let rules = Rules { in_space, ..self.header.rules(&elements) };
        self.origins.tolerance = rules.tolerance.max(digits);
        match self.view {
            View::Paths => {}
            View::Boundaries => self.take_engraving(&mut elements, rules)?,
            _ => return self.part(elements, rules),
        }
        self.origins.curves = elements.clone();
        Ok(elements)
    }

    /// Loose lines become rings, rings become polygons, and what stays open is judged.
    fn part(&mut self, mut elements: Vec<Element>, rules: Rules) -> Result<Vec<Element>> {
        let mut drawn = Vec::from_iter(elements.iter().filter(|one| one.fill().is_none()).cloned());
        let mut closed = close_loose(&mut elements, Closing { rules, gap: self.header.gap })?;
        let is_all_open = elements.is_empty() && !drawn.is_empty();
        self.take_engraving(&mut elements, rules)?;
        let filled = Vec::from_iter(
            elements.iter().filter(|one| one.style.fill.is_some() || one.fill().is_some()).cloned(),
        );
        let mut polygons = self.polygons(elements, rules)?;
        let gap = match self.view {
            View::Closed => None,
            view => check_strays(&closed.strays, &polygons, view == View::Figure)?,
        };
        if is_all_open {
            let hint = gap
                .map_or(String::new(), |gap| format!("; `--gap {gap:?}` would close an outline"));
            let note = || {
                format!("its lines are open and bound no part, so they are taken as lines{hint}")
            };
            self.notes.extend((self.view == View::Figure).then(note));
            self.origins.curves = drawn.clone();
            return Ok(drawn);
        }
        self.notes
            .extend(closing_notes(&closed, rules.tolerance.max(self.header.gap.unwrap_or(0.0))));
        closed.strays.append(&mut closed.marks);
        if self.view == View::Closed {
            polygons.extend(closed.strays);
        } else if let Some(first) = closed.strays.first() {
            let ([x, y, _], count) =
                (first.paths[0].points[0], counted(closed.strays.len(), "open line"));
            let place = Point::finite(x, y);
            self.is_partial = true;
            self.notes
                .push(format!("left {count} within a ring out of the part, the first at {place}"));
            self.origins.carried.extend(take_strays(
                &mut drawn,
                &closed.strays,
                self.origins.tolerance,
            ));
        }
        self.origins.curves = drawn.into_iter().chain(filled).collect();
        Ok(polygons)
    }

    /// Centre lines and the like count if they are all that the caller chose. A file may also be nothing
    /// but axes, to be stroked.
    fn take_aids_if_alone(&mut self, elements: &mut [Element]) -> Result<()> {
        let is_aid = |one: &Element| one.aside.is_some_and(|why| why != Aside::Ignored);
        if elements.is_empty() || !elements.iter().all(is_aid) {
            return Ok(());
        }
        if !self.header.is_chosen {
            if elements
                .iter()
                .any(|one| matches!(one.aside, Some(Aside::Hidden | Aside::Unplotted)))
            {
                let cause = "it has nothing but hidden edges, centre lines and layers that do not plot; `--layer` reads a layer anyway";
                return Err(Error::new(ErrorKind::WrongGeometry, cause));
            }
            self.notes.push("it has nothing but centre lines, so those count".to_owned());
        }
        elements.iter_mut().for_each(|element| element.aside = None);
        Ok(())
    }

    /// For a format that cannot tell engraving from the part: cuts it if the caller asked, or else says so.
    fn look_for_engraving(&mut self, elements: &mut Vec<Element>) -> Result<()> {
        if self.header.raw_rings || elements.iter().all(|one| one.fill().is_none()) {
            return Ok(());
        }
        let rules = Rules { in_space: true, ..self.header.rules(elements) };
        let mut marked = elements.clone();
        mark_engraving(&mut marked, rules)?;
        let engraved = marked.iter_mut().filter(|one| one.aside == Some(Aside::Engraving));
        let count = engraved.map(|one| (one.aside, one.paint) = (None, Paint::Outline)).count();
        if rules.cuts_engraving {
            *elements = marked;
        } else if count > 0 {
            let count = counted(count, "filled shape");
            self.notes.push(format!("took {count} within the part as more of it, since only SVG and DXF hold engraving; `--cut-engraving` cuts it instead"));
        }
        Ok(())
    }

    /// Takes the engraving out, or makes outlines of it if it is to be cut.
    fn take_engraving(&mut self, elements: &mut Vec<Element>, rules: Rules) -> Result<()> {
        let united = if self.header.raw_rings { 0 } else { mark_engraving(elements, rules)? };
        self.notes.extend((united > 0).then(|| {
            let count = counted(united, "filled shape");
            format!("united {count} with the fill of the same colour around, though a stroke shows there; `--cut-engraving` cuts it instead")
        }));
        for one in
            elements.iter_mut().filter(|one| one.aside.is_some() && self.header.cuts_engraving)
        {
            (one.aside, one.paint) = (None, Paint::Outline);
        }
        self.set_aside(elements);
        Ok(())
    }

    /// Takes out and counts what is not the part.
    fn set_aside(&mut self, elements: &mut Vec<Element>) {
        let mut counts = BTreeMap::<_, usize>::new();
        for element in elements.extract_if(.., |element| element.aside.is_some()) {
            *counts.entry(element.aside).or_default() +=
                element.fill().map_or(element.paths.len(), |_| 1);
            if matches!(element.aside, Some(Aside::Engraving | Aside::Ignored)) {
                self.origins.carried.push(element);
            }
        }
        self.is_partial |= !counts.is_empty();
        self.notes
            .extend(counts.into_iter().filter_map(|(why, count)| Some(aside_note(why?, count))));
    }

    fn polygons(&mut self, mut elements: Vec<Element>, rules: Rules) -> Result<Vec<Element>> {
        if self.header.raw_rings {
            let filled = elements.iter_mut().filter(|element| element.fill().is_some());
            filled.flat_map(|element| &mut element.paths).for_each(Path::close);
            return Ok(elements);
        }
        let (polygons, findings) = nest_all(elements, rules)?;
        self.notes.extend(nesting_notes(&findings, &self.origins.layers, self.view != View::Drawn));
        Ok(polygons)
    }

    /// Takes out the points, unless there is nothing else.
    fn leave_out_points(&mut self, elements: &mut Vec<Element>) {
        if elements.iter().all(|element| element.paths.iter().all(Path::is_point)) {
            return;
        }
        let points =
            elements.iter_mut().map(|one| one.paths.extract_if(.., |path| path.is_point()).count());
        let count: usize = points.sum();
        elements.retain(|element| !element.paths.is_empty());
        self.is_partial |= count > 0;
        self.notes.extend((count > 0).then(|| format!("skipped {count} lone point")));
    }

    fn shape_of(&mut self, elements: &[Element]) -> Result<Shape> {
        let paths = || elements.iter().flat_map(|element| &element.paths);
        let has_z = !paths().all(|path| path.lies_at(0.0));
        if paths().any(|path| !path.arcs.is_empty()) {
            if !(paths().any(Path::is_point) || (has_z && self.keeps_heights())) {
                self.notes
                    .extend(has_z.then(|| "dropped Z, as arcs lie in the xy plane".to_owned()));
                return Ok(Element::to_curved(elements).into());
            }
            self.notes.push("flattened arcs, to keep heights or points beside them".to_owned());
        }
        Ok(Element::to_geometry(elements, self.header.tolerance)?.into())
    }
}
