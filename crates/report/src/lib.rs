//! A campaign's results, and the page that shows them.

mod difference;
mod html;
mod listing;
mod results;

pub use difference::{Difference, DifferenceGroup, Meaning};
pub use html::html;
pub use listing::mnemonic;
pub use results::{Code, Example, Group, Results, Share, Shortening, ShorteningGroup, Trial};
