//! Ways to draw less of a raw curve where most of it would be buried.

mod bevels;
mod cascade;
mod disc;
mod members;
mod piles;
mod roll;

pub(super) use bevels::{Lune, Lunes};
pub(super) use cascade::{Step, cascade};
pub(super) use members::{Member, add_members, is_small};
pub(super) use piles::{Tip, add_in_stretches, add_tips};
pub(super) use roll::roll;
