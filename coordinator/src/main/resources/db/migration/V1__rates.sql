-- Identifiers compare as bytes. A row with added_in and removed_in belongs to the revisions from added_in
-- up to, but without, removed_in. 2147483647 stands for "not removed": unlike NULL, it is overwritten in place.

CREATE TABLE month (
    month           CHAR(7) CHARSET ascii COLLATE ascii_bin PRIMARY KEY,
    active_job_id   BIGINT,
    closed          BOOLEAN NOT NULL DEFAULT FALSE,
    closed_revision INT
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Apart from month, so that a reader that takes locks never holds up the saga.
CREATE TABLE head (
    month    CHAR(7) CHARSET ascii COLLATE ascii_bin PRIMARY KEY,
    revision INT NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE revision (
    month        CHAR(7) CHARSET ascii COLLATE ascii_bin NOT NULL,
    revision     INT NOT NULL,
    job_id       BIGINT NOT NULL UNIQUE,
    published_at DATETIME(3) NOT NULL,
    ever_closed  BOOLEAN NOT NULL DEFAULT FALSE,
    purged       BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (month, revision)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- A catalog is all of one partner's splits for one right in one month. Written only when a job publishes.
CREATE TABLE catalog (
    month      CHAR(7) CHARSET ascii COLLATE ascii_bin NOT NULL,
    partner    VARCHAR(40) NOT NULL,
    right_type ENUM('ALL', 'COPYRIGHT', 'MASTER', 'PERFORMER') NOT NULL,
    added_in   INT NOT NULL,
    removed_in INT NOT NULL DEFAULT 2147483647,
    splits     INT NOT NULL,
    PRIMARY KEY (month, partner, right_type, added_in)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE split (
    month      CHAR(7) CHARSET ascii COLLATE ascii_bin NOT NULL,
    partner    VARCHAR(40) NOT NULL,
    track_id   VARCHAR(64) NOT NULL,
    right_type ENUM('ALL', 'COPYRIGHT', 'MASTER', 'PERFORMER') NOT NULL,
    added_in   INT NOT NULL,
    removed_in INT NOT NULL DEFAULT 2147483647,
    lines_id   BIGINT NOT NULL,
    -- One bit for each optional column that holds a value.
    filled     TINYINT NOT NULL,
    digest_high BIGINT NOT NULL,
    digest_low  BIGINT NOT NULL,
    title      VARCHAR(500),
    PRIMARY KEY (month, partner, track_id, right_type, added_in),
    KEY by_track (month, track_id)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Lines never change. Only splits of the same partner, track and right share them.
CREATE TABLE line (
    lines_id    BIGINT NOT NULL,
    n           SMALLINT NOT NULL,
    role        VARCHAR(60),
    holder      VARCHAR(100),
    holder_name VARCHAR(300),
    share       DECIMAL(9, 6) NOT NULL,
    start_date  DATE,
    end_date    DATE,
    PRIMARY KEY (lines_id, n)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE counter (
    name  VARCHAR(20) PRIMARY KEY,
    value BIGINT NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

INSERT INTO counter VALUES ('lines_id', 1), ('purged_splits', 0);

CREATE ALGORITHM = MERGE VIEW share_rate AS
SELECT s.month, s.partner, s.track_id, s.title, s.right_type,
       l.role, l.holder, l.holder_name, l.share, l.start_date, l.end_date
FROM head h
JOIN split s ON s.month = h.month AND s.added_in <= h.revision AND s.removed_in > h.revision
JOIN line l ON l.lines_id = s.lines_id;

CREATE ALGORITHM = MERGE VIEW share_rate_revision AS
SELECT s.month, s.partner, s.track_id, s.title, s.right_type,
       l.role, l.holder, l.holder_name, l.share, l.start_date, l.end_date, r.revision
FROM revision r
JOIN split s ON s.month = r.month AND s.added_in <= r.revision AND s.removed_in > r.revision
JOIN line l ON l.lines_id = s.lines_id
WHERE r.purged = FALSE;
