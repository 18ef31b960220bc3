//! What users have stored must go on opening.

use ldsmith_campaign::Folder;
use ldsmith_check::Verdict;
use tempfile::TempDir;

fn campaign(changes: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let database = rusqlite::Connection::open(folder.path().join("campaign.sqlite")).unwrap();
    database.execute_batch(include_str!("format-1.sql")).unwrap();
    database.execute_batch(changes).unwrap();
    folder
}

#[test]
fn format_1_opens_and_merges() {
    let (old, merged) = (campaign(""), TempDir::new().unwrap());
    let inputs = [old.path().into(), old.path().into()];
    for folder in [Folder::open(old.path()), Folder::merge(&inputs, merged.path())] {
        let results = folder.unwrap().publish().unwrap();
        assert_eq!((results.verdicts.count(Verdict::Proved), results.verdicts.total()), (2, 4));
        assert_eq!((results.seconds, results.shortened), (1.5, 2));
        assert_eq!(results.missing_shards, ["0/2 of seed 18446744073709551615"]);
        let [finding] = &results.findings[..] else { panic!("{results:?}") };
        assert_eq!((finding.cases, finding.processors.join(" ")), (2, "gfx900 gfx906".into()));
        let flags = "--mattr=+xnack -O1 --global-isel --llc=llc-19 -amdgpu-sdwa-peephole=0";
        assert!(finding.command().ends_with(flags));
        let [shortening] = &results.shortenings[..] else { panic!("{results:?}") };
        assert_eq!((shortening.cases, shortening.best.before.instructions), (2, 7));
    }
}

#[test]
fn an_id_that_is_a_path_names_no_file() {
    let old =
        campaign("UPDATE causes SET id = '../x'; UPDATE cases SET cause = '../x' WHERE key = 3");
    let error = Folder::open(old.path()).unwrap().publish().unwrap_err();
    assert!(error.to_string().contains("damaged"), "{error}");
    assert!(!old.path().join("x.ll").exists());
}
