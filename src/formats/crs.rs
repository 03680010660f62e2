//! Coordinate reference systems. They are passed on and compared, and never converted.

use alloc::format;
use std::fmt;

use serde_json::{Value, json};

use crate::{Error, ErrorKind, Result};

/// WGS 84, in degrees: what GeoJSON means when it names no system.
const WGS_84: i64 = 4326;

/// The reference system that a file names: GeoJSON by its `crs`, and WKT by an SRID.
///
/// Two are equal if they have one EPSG code, however it is spelled.
#[derive(Clone, Debug)]
pub struct Crs {
    srid: Option<i64>,
    member: Value,
}

impl Crs {
    /// The system with this EPSG code.
    pub fn from_srid(srid: i64) -> Self {
        let name = format!("urn:ogc:def:crs:EPSG::{srid}");
        Self { srid: Some(srid), member: json!({ "type": "name", "properties": { "name": name } }) }
    }

    /// From GeoJSON's `crs` (the specification of 2008, section 3).
    pub(super) fn from_member(member: Value) -> Self {
        let name = Self::name(&member).to_ascii_uppercase();
        let code = name.rsplit([':', '/', '#']).next().filter(|_| name.contains("EPSG"));
        let srid =
            code.and_then(|code| code.parse().ok()).or(member["properties"]["code"].as_i64());
        Self { srid, member }
    }

    fn name(member: &Value) -> &str {
        member["properties"]["name"].as_str().or(member.as_str()).unwrap_or_default()
    }

    /// Its EPSG code, if the file gave one.
    pub fn srid(&self) -> Option<i64> {
        self.srid
    }

    pub(super) fn member(&self) -> &Value {
        &self.member
    }

    fn code(&self) -> Option<i64> {
        self.srid.or(Self::name(&self.member).ends_with("CRS84").then_some(WGS_84))
    }

    /// Refuses another system.
    ///
    /// # Errors
    /// [`ErrorKind::Invalid`], which names both.
    pub fn require_same(&self, other: &Self) -> Result<()> {
        if self == other {
            return Ok(());
        }
        let cause =
            format!("the reference systems differ: {self} and {other}; reproject one first");
        Err(Error::new(ErrorKind::Invalid, cause))
    }
}

impl PartialEq for Crs {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code() && (self.code().is_some() || self.member == other.member)
    }
}

impl fmt::Display for Crs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code() {
            Some(code) => write!(f, "SRID {code} (crs EPSG:{code})"),
            None => write!(f, "crs {}", self.member),
        }
    }
}
