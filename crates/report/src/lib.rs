//! A campaign's results, and the page that shows them.

mod html;
mod listing;
mod results;

pub use html::html;
pub use listing::mnemonic;
pub use results::{Code, Example, Group, Results, Share, Shortening, ShorteningGroup};
