-- What format 2 adds to format 1. Seconds count from the start of the folder's first run.

-- What the backend was seen to do, as hashes, and when first.
CREATE TABLE features (key INTEGER PRIMARY KEY, seconds REAL NOT NULL);

-- The memory instructions among that.
CREATE TABLE opcodes (generation TEXT NOT NULL, mnemonic TEXT NOT NULL, PRIMARY KEY (generation, mnemonic));

-- The generator's bytes of each case that reached a new feature. The key is the case's.
CREATE TABLE seeds (key INTEGER PRIMARY KEY, family TEXT NOT NULL, bytes BLOB NOT NULL);

-- When each cause was first met.
CREATE TABLE discoveries (cause TEXT PRIMARY KEY, seconds REAL NOT NULL);

-- Each case whose code or verdict differs from that under another configuration. The key is the case's.
CREATE TABLE differences (key INTEGER PRIMARY KEY, shape TEXT NOT NULL, instructions INTEGER NOT NULL);

-- The smallest example of each shape of difference, as JSON.
CREATE TABLE shapes (shape TEXT PRIMARY KEY, size INTEGER NOT NULL, example TEXT NOT NULL);
