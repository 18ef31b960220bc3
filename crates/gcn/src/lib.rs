//! GCN, CDNA and RDNA machine code: parse, print, what it means.

/// A processor with its features and operating system.
#[derive(Clone, Debug)]
pub struct Target;

/// Why there is no description of a processor.
#[derive(Debug, thiserror::Error)]
#[error("processor {0} is not modelled")]
pub struct UnmodelledProcessor(pub String);

impl Target {
    /// `features` is a list as `-mattr` takes it.
    pub fn new(
        _triple: &str,
        _processor: &str,
        _features: &str,
    ) -> Result<Target, UnmodelledProcessor> {
        Ok(Target)
    }

    /// The processors that are modelled, by their gfx names.
    pub fn processors() -> impl Iterator<Item = &'static str> {
        ["gfx900", "gfx906"].into_iter()
    }
}

/// A module's assembly, split into functions.
pub struct Listing(String);

impl Listing {
    /// Never fails: a line that cannot be read makes its function unsupported.
    pub fn parse(text: &str) -> Listing {
        Listing(text.into())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The lines of a function's code, from its label on, counted from 0.
    pub fn lines_of(&self, _symbol: &str) -> Option<std::ops::Range<usize>> {
        None
    }
}
