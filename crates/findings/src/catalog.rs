//! The faults in `reports/faults`, as data. They only label findings, and decide nothing.

use include_dir::{Dir, File, include_dir};
use serde::Serialize;
use std::sync::LazyLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../reports/faults");

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct KnownFault {
    /// Its file's, without `.ll`.
    pub name: &'static str,
    pub title: &'static str,
    /// Absent if no public report was found.
    pub upstream: Option<&'static str>,
    /// That of its reproducer, and then the others under which it was seen.
    #[serde(skip)]
    pub ids: Vec<&'static str>,
}

fn read(file: &'static File<'static>) -> Option<KnownFault> {
    let header = file.contents_utf8()?.lines().map_while(|line| line.strip_prefix("; "));
    let field = |name| header.clone().find_map(|line| line.strip_prefix(name));
    let ids =
        ["id: ", "also seen as: "].into_iter().filter_map(field).flat_map(|ids| ids.split(' '));
    Some(KnownFault {
        name: file.path().file_stem()?.to_str()?,
        title: header.clone().next()?,
        upstream: field("public report: "),
        ids: ids.collect(),
    })
}

impl KnownFault {
    pub fn all() -> &'static [KnownFault] {
        static ALL: LazyLock<Vec<KnownFault>> =
            LazyLock::new(|| FILES.files().filter_map(read).collect());
        &ALL
    }

    pub fn with_id(id: &str) -> Option<&'static KnownFault> {
        KnownFault::all().iter().find(|fault| fault.ids.contains(&id))
    }
}
