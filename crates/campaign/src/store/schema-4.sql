-- What format 4 adds to format 3. An example in `causes` may now have `evidence`, and `size` is its rank.

-- Failing cases that count for a finding and are not its example, as JSON.
CREATE TABLE lookalikes (key INTEGER PRIMARY KEY, cause TEXT NOT NULL, lookalike TEXT NOT NULL);

-- The ids that the first release would have given a finding's cases, which accepted files may hold.
CREATE TABLE first_ids (cause TEXT NOT NULL, first_id TEXT NOT NULL, PRIMARY KEY (cause, first_id));

-- The cases that are one of a set's kernels of small expressions. The key is the case's, and the counts are the set's.
CREATE TABLE listed (
  key INTEGER PRIMARY KEY,
  subject TEXT NOT NULL,
  inputs TEXT NOT NULL,
  number INTEGER NOT NULL,
  kernels INTEGER NOT NULL,
  expressions INTEGER NOT NULL
);
