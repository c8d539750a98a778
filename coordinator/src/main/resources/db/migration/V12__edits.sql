-- What a job did, or is about to do, about the edit of a split. Which edits stand follows from the jobs that count.
CREATE TABLE job_edit (
    job_id     BIGINT NOT NULL,
    partner    VARCHAR(40) NOT NULL,
    track_id   VARCHAR(64) NOT NULL,
    right_type ENUM('ALL', 'COPYRIGHT', 'MASTER', 'PERFORMER') NOT NULL,
    -- JSON with the lines themselves, so that it outlasts a purge of their revisions.
    event      MEDIUMTEXT NOT NULL,
    PRIMARY KEY (job_id, partner, track_id, right_type),
    KEY by_catalog (partner, right_type)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
