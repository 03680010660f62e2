//! An element of SVG as the crate `selectors` sees it. Nothing is hovered over, visited or focused.

use alloc::{string::String, vec::Vec};
use std::cell::Cell;
use std::fmt;

use cssparser::{ParseError, ToCss};
use roxmltree::Node;
use selectors::attr::{AttrSelectorOperation, CaseSensitivity, NamespaceConstraint};
use selectors::context::{
    MatchingContext, MatchingForInvalidation, MatchingMode, NeedsSelectorFlags,
};
use selectors::context::{QuirksMode, SelectorCaches};
use selectors::parser::{
    Component, NonTSPseudoClass, ParseRelative, PseudoElement, SelectorParseErrorKind,
};
use selectors::{OpaqueElement, SelectorImpl, SelectorList};

/// A selector with more parts than this is dropped. Matching recurses on each.
const MOST_PARTS: usize = 256;

pub(super) type Selector = selectors::parser::Selector<Svg>;

/// What the last element of a selector must have. Rules are looked up by it.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Key {
    Id(String),
    Class(String),
    Tag(String),
    Any,
}

pub(super) fn key(selector: &Selector) -> Key {
    let keys = selector.iter().map(|component| match component {
        Component::ID(id) => (0, Key::Id(id.0.clone())),
        Component::Class(class) => (1, Key::Class(class.0.clone())),
        Component::LocalName(tag) => (2, Key::Tag(tag.name.0.clone())),
        _ => (3, Key::Any),
    });
    keys.min_by_key(|key| key.0).map_or(Key::Any, |key| key.1)
}

pub(super) fn parse_selectors(input: &mut cssparser::Parser<'_>) -> Option<Vec<Selector>> {
    let list = SelectorList::parse(&Svg, input, ParseRelative::No).ok()?;
    Some(list.slice().iter().filter(|selector| selector.len() <= MOST_PARTS).cloned().collect())
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Name(String);

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl ToCss for Name {
    fn to_css<W: fmt::Write>(&self, out: &mut W) -> fmt::Result {
        cssparser::serialize_identifier(&self.0, out)
    }
}

/// The hash serves a Bloom filter, which is not used.
impl precomputed_hash::PrecomputedHash for Name {
    fn precomputed_hash(&self) -> u32 {
        0
    }
}

impl NonTSPseudoClass for Name {
    fn is_active_or_hover(&self) -> bool {
        false
    }

    fn is_user_action_state(&self) -> bool {
        false
    }
}

impl PseudoElement for Name {}

#[derive(Clone, Debug)]
pub(super) struct Svg;

impl SelectorImpl for Svg {
    type ExtraMatchingData<'a> = ();
    type AttrValue = Name;
    type Identifier = Name;
    type LocalName = Name;
    type NamespaceUrl = Name;
    type NamespacePrefix = Name;
    type BorrowedNamespaceUrl = Name;
    type BorrowedLocalName = Name;
    type NonTSPseudoClass = Name;
    type PseudoElement = Name;
}

impl selectors::Parser<'_> for Svg {
    type Impl = Self;
    type Error = SelectorParseErrorKind;

    fn parse_is_and_where(&self) -> bool {
        true
    }

    fn parse_has(&self) -> bool {
        true
    }

    fn parse_nth_child_of(&self) -> bool {
        true
    }

    fn parse_non_ts_pseudo_class(&self, name: &str) -> Result<Name, ParseError<Self::Error>> {
        Ok(name.into())
    }

    fn parse_pseudo_element(&self, name: &str) -> Result<Name, ParseError<Self::Error>> {
        Ok(name.into())
    }
}

/// An element, and how many more steps matching may take. With none left it has no relatives, which
/// ends the search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subject<'a> {
    pub(super) node: Node<'a, 'a>,
    pub(super) steps_left: &'a Cell<usize>,
}

impl<'a> Subject<'a> {
    /// Whether the steps could be paid for.
    pub(super) fn spend(self, steps: usize) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps));
        self.steps_left.get() > 0
    }

    pub(super) fn matches(self, selector: &Selector, caches: &mut SelectorCaches) -> bool {
        let (flags, invalidation) = (NeedsSelectorFlags::No, MatchingForInvalidation::No);
        let mut context = MatchingContext::new(
            MatchingMode::Normal,
            None,
            caches,
            QuirksMode::NoQuirks,
            flags,
            invalidation,
        );
        self.spend(selector.len())
            && selectors::matching::matches_selector(selector, 0, None, self, &mut context)
    }

    fn step_to(self, node: Option<Node<'a, 'a>>) -> Option<Self> {
        Some(Self { node: node.filter(|_| self.spend(1))?, ..self })
    }
}

impl selectors::Element for Subject<'_> {
    type Impl = Svg;

    /// An element's name is a slice of the text at a place of its own.
    fn opaque(&self) -> OpaqueElement {
        OpaqueElement::new(&self.node.tag_name().name().as_bytes()[0])
    }

    fn parent_element(&self) -> Option<Self> {
        self.step_to(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step_to(self.node.prev_sibling_element())
    }

    fn next_sibling_element(&self) -> Option<Self> {
        self.step_to(self.node.next_sibling_element())
    }

    fn first_element_child(&self) -> Option<Self> {
        self.step_to(self.node.first_element_child())
    }

    fn has_local_name(&self, name: &Name) -> bool {
        self.node.tag_name().name() == name.0
    }

    fn has_namespace(&self, namespace: &Name) -> bool {
        self.node.tag_name().namespace().unwrap_or_default() == namespace.0
    }

    fn is_same_type(&self, other: &Self) -> bool {
        self.node.tag_name() == other.node.tag_name()
    }

    fn attr_matches(
        &self,
        _: &NamespaceConstraint<&Name>,
        name: &Name,
        test: &AttrSelectorOperation<&Name>,
    ) -> bool {
        self.node
            .attribute(&*name.0)
            .is_some_and(|value| self.spend(value.len() / 16) && test.eval_str(value))
    }

    fn has_id(&self, id: &Name, _: CaseSensitivity) -> bool {
        self.node.attribute("id") == Some(&id.0)
    }

    fn has_class(&self, name: &Name, _: CaseSensitivity) -> bool {
        let classes = self.node.attribute("class").unwrap_or_default();
        self.spend(classes.len() / 16)
            && classes.split_ascii_whitespace().any(|class| class == name.0)
    }

    fn is_empty(&self) -> bool {
        !self.node.children().any(|child| child.is_element() || child.is_text())
    }

    fn is_root(&self) -> bool {
        self.node.parent_element().is_none()
    }

    // The rest concerns HTML, shadow trees and what a user does.
    fn match_non_ts_pseudo_class(&self, _: &Name, _: &mut MatchingContext<Svg>) -> bool {
        false
    }
    fn match_pseudo_element(&self, _: &Name, _: &mut MatchingContext<Svg>) -> bool {
        false
    }
    fn apply_selector_flags(&self, _: selectors::matching::ElementSelectorFlags) {}
    fn parent_node_is_shadow_root(&self) -> bool {
        false
    }
    fn containing_shadow_host(&self) -> Option<Self> {
        None
    }
    fn is_pseudo_element(&self) -> bool {
        false
    }
    fn is_html_element_in_html_document(&self) -> bool {
        false
    }
    fn is_link(&self) -> bool {
        false
    }
    fn is_html_slot_element(&self) -> bool {
        false
    }
    fn has_custom_state(&self, _: &Name) -> bool {
        false
    }
    fn imported_part(&self, _: &Name) -> Option<Name> {
        None
    }
    fn is_part(&self, _: &Name) -> bool {
        false
    }
    fn add_element_unique_hashes(&self, _: &mut selectors::bloom::BloomFilter) -> bool {
        false
    }
}
