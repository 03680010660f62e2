//! Tests of the `exactgon` program, run as its users run it.

#![cfg(feature = "cli")]

mod files;
mod grow;
mod inspect;
mod query;
mod support;
mod triangulate;
