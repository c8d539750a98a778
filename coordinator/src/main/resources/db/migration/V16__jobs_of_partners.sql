-- The jobs that a partner's own users sent, which are all that they see.
CREATE TABLE job_sender (
    sender VARCHAR(40) NOT NULL,
    job_id BIGINT NOT NULL,
    PRIMARY KEY (sender, job_id)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
