//! The options of every command.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use exactgon::Format;

use crate::failure::{Failure, Outcome};
use crate::output;

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// Write the result to FILE, in the format of its extension
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Read files and standard input in this format, whatever their extension
    #[arg(long = "from", global = true, value_name = "FORMAT", ignore_case = true, value_parser = format())]
    pub input_format: Option<Format>,
    /// Write geometry in this format
    #[arg(long = "to", global = true, value_name = "FORMAT", ignore_case = true, value_parser = format())]
    output_format: Option<Format>,
    /// Print curved WKT, which keeps arcs, as SVG and DXF do by default
    #[arg(long, global = true, conflicts_with = "no_arcs")]
    pub arcs: bool,
    /// Write SVG and DXF with straight edges only
    #[arg(long, global = true)]
    no_arcs: bool,
    /// Where curves are flattened, keep within T of them [default: at most 1/1000 of the radius]
    #[arg(long, global = true, value_name = "T", value_parser = positive, allow_hyphen_values = true)]
    pub curve_tolerance: Option<f64>,
    /// Run once for each feature or layer of the first operand; each result keeps its name and properties
    #[arg(long, global = true)]
    pub each: bool,
    /// Read only this layer of all operands; may be repeated. FILE#NAME[,NAME...] picks those of one
    #[arg(long = "layer", global = true, value_name = "NAME")]
    pub layers: Vec<String>,
    /// Draw the inputs, with the result over them, in an SVG file
    #[arg(long, global = true, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,
    /// Use at most N threads; the result is the same for any N
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZero<usize>>,
    /// Print the time spent on geometry to standard error, as JSON
    #[arg(long, global = true)]
    pub stats: bool,
}

fn format() -> impl TypedValueParser<Value = Format> {
    let geojson = PossibleValue::new("geojson").alias("json");
    let names = PossibleValuesParser::new(["wkt".into(), geojson, "svg".into(), "dxf".into()]);
    names.try_map(|name| Format::of(Path::new("name").with_extension(name)).ok_or("no format"))
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.ok_or("expected a positive number, such as 0.01")
}

impl Options {
    pub fn check(&self) -> Outcome<()> {
        if let Some(plot) = &self.plot {
            if Format::of(plot) != Some(Format::Svg) {
                return Err(Failure(format!("--plot writes SVG; {plot:?} must end in .svg")));
            }
            if self.output.as_ref().is_some_and(|output| output::is_same_file(output, plot)) {
                return Err(Failure("--plot and --output name the same file".into()));
            }
        }
        if self.arcs && self.format() == Format::Geojson {
            return Err(Failure("GeoJSON has no arcs, so --arcs cannot be used with it".into()));
        }
        Ok(())
    }

    fn asked_format(&self) -> Option<Format> {
        self.output_format.or(self.output.as_ref().and_then(Format::of))
    }

    /// The format in which geometry is written.
    pub fn format(&self) -> Format {
        self.asked_format().unwrap_or(Format::Wkt)
    }

    pub fn has_unknown_extension(&self) -> bool {
        let extension = self.output.as_deref().and_then(Path::extension);
        self.asked_format().is_none() && extension.is_some_and(|extension| extension != "txt")
    }

    /// Whether the result is written with its arcs.
    pub fn keeps_arcs(&self) -> bool {
        self.arcs || (!self.no_arcs && matches!(self.format(), Format::Svg | Format::Dxf))
    }
}
