-- What format 3 adds to format 2.

-- Whether each run got to its end. A run of an older format has no row, and counts as finished.
CREATE TABLE endings (run INTEGER PRIMARY KEY, finished INTEGER NOT NULL);

-- Cases with their IR and code, as JSON, for a later compiler to be held against. The key is the case's.
CREATE TABLE samples (key INTEGER PRIMARY KEY, sample TEXT NOT NULL);

-- What a baseline's reproducers and samples gave, as JSON. The key is a hash of the IR and the flags,
-- `build` one of the compiler, and `time` is in milliseconds since 1970.
CREATE TABLE replays (key INTEGER PRIMARY KEY, build INTEGER NOT NULL, time INTEGER NOT NULL, replay TEXT NOT NULL);
