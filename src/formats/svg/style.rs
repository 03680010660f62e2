//! The few properties that bear on geometry, from attributes, style sheets and `style`.

use alloc::format;
use std::cell::Cell;

use roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, StyleSheet};
use svgtypes::Color;

use super::attributes::attribute;
use crate::Result;
use crate::formats::source::too_large;

const PROPERTIES: [&str; 12] = [
    "fill",
    "fill-rule",
    "fill-opacity",
    "stroke",
    "stroke-opacity",
    "opacity",
    "display",
    "visibility",
    "transform",
    "transform-origin",
    "clip-path",
    "mask",
];

/// The most tests of selectors in one file. Matching backtracks, and could take for ever.
const MAX_STEPS: usize = 100_000_000;

/// What one element declares.
pub(crate) struct Style<'a>([Option<(&'a str, bool)>; PROPERTIES.len()]);

impl<'a> Style<'a> {
    /// The value of a property, unless it is left to the parent.
    pub(crate) fn get(&self, name: &str) -> Option<&'a str> {
        let (value, _) = self.0[property(name)?]?;
        (!value.is_empty() && !value.eq_ignore_ascii_case("inherit")).then_some(value)
    }

    /// Whether the property has this keyword, if it has any value.
    pub(crate) fn is(&self, name: &str, keyword: &str) -> Option<bool> {
        Some(self.get(name)?.eq_ignore_ascii_case(keyword))
    }

    /// Whether a paint shows, if the property has any value.
    pub(crate) fn paints(&self, name: &str) -> Option<bool> {
        let is_clear = self.get(name)?.parse().is_ok_and(|colour: Color| colour.alpha == 0);
        Some(!is_clear && !self.is(name, "none")?)
    }

    /// Whether an opacity hides all, if the property has any value.
    pub(crate) fn is_clear(&self, name: &str) -> Option<bool> {
        Some(self.get(name)?.trim_end_matches('%').parse().is_ok_and(|opacity: f64| opacity <= 0.0))
    }

    fn declare(&mut self, name: &str, value: &'a str, important: bool) {
        if let Some(slot) = property(name).map(|index| &mut self.0[index])
            && slot.is_none_or(|(_, was_important)| important || !was_important)
        {
            *slot = Some((value.trim(), important));
        }
    }
}

fn property(name: &str) -> Option<usize> {
    PROPERTIES.iter().position(|known| known.eq_ignore_ascii_case(name))
}

pub(crate) struct Cascade<'a> {
    sheet: StyleSheet<'a>,
    steps: Cell<usize>,
}

impl<'a> Cascade<'a> {
    pub(crate) fn new(document: &'a Document<'_>) -> Self {
        let mut sheet = StyleSheet::new();
        let styles = document.descendants().filter(|node| node.tag_name().name() == "style");
        for text in styles.flat_map(|style| style.children()).filter(Node::is_text) {
            sheet.rules.extend(StyleSheet::parse(text.text().unwrap_or_default()).rules);
        }
        sheet.rules.retain(|rule| rule.declarations.iter().any(|one| property(one.name).is_some()));
        sheet.rules.sort_by_cached_key(|rule| rule.selector.specificity());
        Self { sheet, steps: Cell::new(0) }
    }

    pub(crate) fn style(&self, node: Node<'a, 'a>) -> Result<Style<'a>> {
        let mut style = Style(PROPERTIES.map(|name| Some((attribute(node, name)?, false))));
        let subject = Subject { node, steps: &self.steps };
        for rule in &self.sheet.rules {
            if subject.step(1) && rule.selector.matches(&subject) {
                subject.step(rule.declarations.len());
                for one in &rule.declarations {
                    style.declare(one.name, one.value, one.important);
                }
            }
        }
        if !subject.step(0) {
            return Err(too_large(format!(
                "the style sheet takes more than the limit of {MAX_STEPS} tests"
            )));
        }
        let inline = attribute(node, "style").unwrap_or_default().split(';');
        for (name, value) in inline.filter_map(|declaration| declaration.split_once(':')) {
            let plain = value.trim_end().strip_suffix("!important");
            let name = name.rsplit("*/").next().unwrap_or(name);
            let value = plain.unwrap_or(value).split("/*").next().unwrap_or(value);
            style.declare(name.trim(), value, plain.is_some());
        }
        Ok(style)
    }
}

/// An element as selectors see it. Past the limit it has no relatives, which ends the search.
struct Subject<'a> {
    node: Node<'a, 'a>,
    steps: &'a Cell<usize>,
}

impl Subject<'_> {
    fn step(&self, count: usize) -> bool {
        self.steps.set(self.steps.get() + count);
        self.steps.get() <= MAX_STEPS
    }
}

impl simplecss::Element for Subject<'_> {
    fn parent_element(&self) -> Option<Self> {
        Some(Self { node: self.node.parent_element().filter(|_| self.step(1))?, ..*self })
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        Some(Self { node: self.node.prev_sibling_element().filter(|_| self.step(1))?, ..*self })
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.node.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.node.prev_sibling_element().is_none()
    }
}
