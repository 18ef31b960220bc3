-- Format 1. Users keep these files, so a change goes into a file for the next format.

-- One row for each time that `fuzz` ran. The seed is decimal text, since it has all 64 bits.
CREATE TABLE runs (
  id INTEGER PRIMARY KEY,
  seed TEXT NOT NULL,
  shard INTEGER NOT NULL,
  shards INTEGER NOT NULL,
  seconds REAL NOT NULL
);

CREATE TABLE compilers (name TEXT PRIMARY KEY);

-- The key is a hash of the kernel, the configuration and the compiler, so no case counts twice.
CREATE TABLE cases (
  key INTEGER PRIMARY KEY,
  family TEXT NOT NULL,
  processor TEXT NOT NULL,
  verdict TEXT NOT NULL,
  cause TEXT
);

-- The smallest example of each cause, as JSON.
CREATE TABLE causes (id TEXT PRIMARY KEY, size INTEGER NOT NULL, example TEXT NOT NULL);

-- The key is the case's. `shortening` is JSON.
CREATE TABLE shortenings (
  key INTEGER PRIMARY KEY,
  shape TEXT NOT NULL,
  instructions_saved INTEGER NOT NULL,
  bytes_saved INTEGER NOT NULL,
  shortening TEXT NOT NULL
);
