-- What the webhook has yet to accept.
CREATE TABLE notice (
    id       BIGINT AUTO_INCREMENT PRIMARY KEY,
    job_id   BIGINT NOT NULL,
    body     TEXT NOT NULL,
    attempts INT NOT NULL DEFAULT 0,
    due_at   DATETIME(3) NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
