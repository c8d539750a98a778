-- What of each catalog a job spoke for itself, and where it took the rest from.
CREATE TABLE job_source (
    job_id       BIGINT NOT NULL,
    partner      VARCHAR(40) NOT NULL,
    right_type   ENUM('ALL', 'COPYRIGHT', 'MASTER', 'PERFORMER') NOT NULL,
    -- Which tracks its files spoke for. job_track has the list.
    sent         ENUM('ALL', 'ALL_BUT_LISTED', 'LISTED', 'NONE') NOT NULL,
    base_month   CHAR(7) CHARSET ascii COLLATE ascii_bin,
    -- Whether that month was chosen over the latest.
    fixed_base   BOOLEAN NOT NULL,
    -- How many jobs earlier months had completed on the catalog before this one read its base.
    earlier_jobs INT,
    PRIMARY KEY (job_id, partner, right_type)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE job_track (
    job_id     BIGINT NOT NULL,
    partner    VARCHAR(40) NOT NULL,
    track_id   VARCHAR(64) NOT NULL,
    right_type ENUM('ALL', 'COPYRIGHT', 'MASTER', 'PERFORMER') NOT NULL,
    -- The first day that the file spoke for, if it left the days before as they were.
    sent_from  DATE,
    PRIMARY KEY (job_id, partner, track_id, right_type)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- The partners that a carry-forward had to leave.
CREATE TABLE job_not_carried (
    job_id  BIGINT NOT NULL,
    partner VARCHAR(40) NOT NULL,
    cause   VARCHAR(20) NOT NULL,
    PRIMARY KEY (job_id, partner)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE partner_added (
    partner  VARCHAR(40) PRIMARY KEY,
    added_on DATE NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Earlier carry-forwards follow their month too. Earlier uploads cannot: which tracks they sent was not kept.
INSERT INTO job_source
SELECT c.job_id, c.partner, c.right_type, 'NONE', c.base_month, TRUE, NULL
FROM job j JOIN job_catalog c ON c.job_id = j.id
WHERE j.kind = 'CARRY_FORWARD';

-- A known partner dates from the first job, edit or import that may have added it.
INSERT INTO partner_added
SELECT p.code, DATE(LEAST(
    COALESCE((SELECT j.submitted_at FROM job j WHERE j.id = p.introduced_by), UTC_TIMESTAMP()),
    COALESCE((SELECT MIN(a.at) FROM audit a WHERE a.subject = p.code AND a.action = 'partner.edit'), UTC_TIMESTAMP()),
    COALESCE((SELECT MIN(a.at) FROM audit a WHERE a.action = 'partner.import'), UTC_TIMESTAMP())))
FROM partner p;
