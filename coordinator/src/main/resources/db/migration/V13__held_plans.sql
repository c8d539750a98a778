-- A job that waits for approval keeps its chunks. They may be sealed for as long as both digests stay true.
CREATE TABLE held_plan (
    job_id  BIGINT PRIMARY KEY,
    context TEXT NOT NULL,
    state   CHAR(64) NOT NULL,
    layouts CHAR(64) NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- The changes that a waiting job shows, many to a row and compressed. The table preview has those of release 0.1.0.
CREATE TABLE preview_page (
    job_id    BIGINT NOT NULL,
    -- The number of the page's first change.
    n         INT NOT NULL,
    partner   VARCHAR(40) NOT NULL,
    added     INT NOT NULL,
    changed   INT NOT NULL,
    removed   INT NOT NULL,
    missing   INT NOT NULL,
    -- Of the next two, unpacked.
    bytes     INT NOT NULL,
    changes   MEDIUMBLOB NOT NULL,
    new_lines MEDIUMBLOB NOT NULL,
    PRIMARY KEY (job_id, n)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
