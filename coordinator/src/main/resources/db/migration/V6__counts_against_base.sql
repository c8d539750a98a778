-- How a catalog that is new to its month compares with its base. The counts in job_catalog are against the month's head.
CREATE TABLE job_catalog_base (
    job_id     BIGINT NOT NULL,
    partner    VARCHAR(40) NOT NULL,
    right_type ENUM('ALL', 'COPYRIGHT', 'MASTER', 'PERFORMER') NOT NULL,
    added      INT NOT NULL,
    changed    INT NOT NULL,
    removed    INT NOT NULL,
    unchanged  INT NOT NULL,
    PRIMARY KEY (job_id, partner, right_type)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
