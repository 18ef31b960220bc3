-- A campaign as the first release wrote it. Never edit this: every later release must open it.
PRAGMA application_id = 1818522477;
PRAGMA user_version = 1;
CREATE TABLE runs (id INTEGER PRIMARY KEY, seed TEXT, shard INTEGER, shards INTEGER, seconds REAL);
CREATE TABLE compilers (name TEXT PRIMARY KEY);
CREATE TABLE cases (key INTEGER PRIMARY KEY, family TEXT, processor TEXT, verdict TEXT, cause TEXT);
CREATE TABLE causes (id TEXT PRIMARY KEY, size INTEGER, example TEXT);
CREATE TABLE shortenings (
  key INTEGER PRIMARY KEY, shape TEXT, instructions_saved INTEGER, bytes_saved INTEGER, shortening TEXT
);
INSERT INTO runs VALUES (7, '18446744073709551615', 1, 2, 1.5);
INSERT INTO compilers VALUES ('LLVM 22.1.8');
INSERT INTO cases VALUES
  (1, 'dot4', 'gfx906', 'proved', NULL),
  (2, 'dot4', 'gfx906', 'proved', NULL),
  (3, 'lds', 'gfx906', 'miscompile', 'value-0badc0de'),
  (-4, 'i1', 'gfx900', 'miscompile', 'value-0badc0de');
INSERT INTO causes VALUES ('value-0badc0de', 4, '{
  "ir": "; IR",
  "configuration": {"cpu": "gfx906", "triple": "amdgcn--", "features": "+xnack", "level": 1,
                    "global_isel": true, "llc": "llc-19", "flags": ["-amdgpu-sdwa-peephole=0"]},
  "compiler": "LLVM 22.1.8",
  "outcome": {"verdict": "miscompile", "kind": "value", "reason": "a wrong byte", "counterexample": {
    "inputs": [{"name": "%x", "value": "0x1"}],
    "memory": [{"location": "global 0x0", "bytes": "01"}],
    "differences": [{"location": "global 0x4", "expected": "01", "found": "ff"}],
    "instruction": {"line": 2, "text": "ds_write_b8 v0, v1"}}},
  "cause": "moving bits",
  "assembly": "k:\n\tds_write_b8 v0, v1\n",
  "wrong_line": 1
}');
INSERT INTO shortenings
SELECT column1, 'v_mul → v_dot4', column2, 4, '{
  "function": "k",
  "ir": "; IR",
  "configuration": {"cpu": "gfx906", "triple": null, "features": "", "level": 2,
                    "global_isel": false, "llc": null, "flags": []},
  "before": {"listing": "v_mul v0", "instructions": ' || (column2 + 1) || ', "bytes": 12},
  "after": {"listing": "v_dot4 v0", "instructions": 1, "bytes": 8}
}' FROM (VALUES (1, 2), (2, 6));
