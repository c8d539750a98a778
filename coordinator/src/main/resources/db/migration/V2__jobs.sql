-- Locks are taken in the order month, job, chunk. Foreign keys between them would deadlock.

CREATE TABLE job (
    id           BIGINT AUTO_INCREMENT PRIMARY KEY,
    month        CHAR(7) CHARSET ascii COLLATE ascii_bin NOT NULL,
    kind         VARCHAR(20) NOT NULL,
    status       VARCHAR(20) NOT NULL,
    phase        VARCHAR(20) NOT NULL,
    request      MEDIUMTEXT NOT NULL,
    identity     CHAR(64),
    run_id       INT NOT NULL,
    submitted_by VARCHAR(100) NOT NULL,
    submitted_at DATETIME(3) NOT NULL,
    queued_at    DATETIME(6) NOT NULL,
    finished_at  DATETIME(3),
    execution    INT NOT NULL DEFAULT 0,
    -- A planner's writes count only while the epoch is the one that it took the lease with.
    epoch        INT NOT NULL DEFAULT 0,
    lease_owner  VARCHAR(200),
    lease_until  DATETIME(3),
    attempts     INT NOT NULL DEFAULT 0,
    context      TEXT NOT NULL,
    -- The month's head when the job completed.
    revision     INT,
    added        BIGINT NOT NULL DEFAULT 0,
    changed      BIGINT NOT NULL DEFAULT 0,
    removed      BIGINT NOT NULL DEFAULT 0,
    unchanged    BIGINT NOT NULL DEFAULT 0,
    errors       BIGINT NOT NULL DEFAULT 0,
    warnings     BIGINT NOT NULL DEFAULT 0,
    holds        MEDIUMTEXT,
    fingerprint  CHAR(64),
    approved_fingerprint CHAR(64),
    approved_by  VARCHAR(100),
    failure      TEXT,
    KEY by_month (month, status),
    KEY by_status (status),
    KEY by_identity (identity)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE execution (
    job_id     BIGINT NOT NULL,
    n          INT NOT NULL,
    status     VARCHAR(20) NOT NULL,
    started_at DATETIME(3) NOT NULL,
    ended_at   DATETIME(3),
    exit_code  VARCHAR(20),
    failure    TEXT,
    PRIMARY KEY (job_id, n)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE step (
    job_id         BIGINT NOT NULL,
    execution      INT NOT NULL,
    name           ENUM('VALIDATE', 'DELETE', 'REGISTER', 'UNDO') NOT NULL,
    status         VARCHAR(20) NOT NULL,
    started_at     DATETIME(3) NOT NULL,
    ended_at       DATETIME(3),
    read_count     BIGINT NOT NULL DEFAULT 0,
    write_count    BIGINT NOT NULL DEFAULT 0,
    filter_count   BIGINT NOT NULL DEFAULT 0,
    skip_count     BIGINT NOT NULL DEFAULT 0,
    commit_count   BIGINT NOT NULL DEFAULT 0,
    rollback_count BIGINT NOT NULL DEFAULT 0,
    context        TEXT NOT NULL,
    PRIMARY KEY (job_id, execution, name)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE chunk (
    job_id      BIGINT NOT NULL,
    n           INT NOT NULL,
    step        VARCHAR(10) NOT NULL,
    operation   VARCHAR(10) NOT NULL,
    month       CHAR(7) CHARSET ascii COLLATE ascii_bin NOT NULL,
    revision    INT NOT NULL,
    partner     VARCHAR(40) NOT NULL,
    split_count INT NOT NULL,
    line_count  INT NOT NULL,
    -- Its own n, or that of the chunk that it undoes.
    payload_n   INT NOT NULL,
    status      VARCHAR(10) NOT NULL DEFAULT 'WAITING',
    execution   INT NOT NULL DEFAULT 0,
    -- While WAITING, when it may be sent. While SENT, when it was.
    due_at      DATETIME(3),
    attempts    INT NOT NULL DEFAULT 0,
    rollbacks   INT NOT NULL DEFAULT 0,
    worker      VARCHAR(200),
    done_at     DATETIME(3),
    millis      INT,
    last_error  VARCHAR(1000),
    PRIMARY KEY (job_id, n),
    -- For reading only: locking through it would deadlock with a worker. No statement that locks names a step.
    KEY by_status (step, job_id, status, n)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE chunk_payload (
    job_id BIGINT NOT NULL,
    n      INT NOT NULL,
    splits MEDIUMBLOB NOT NULL,
    new_lines MEDIUMBLOB NOT NULL,
    PRIMARY KEY (job_id, n)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- What the job does to each catalog in its scope.
CREATE TABLE job_catalog (
    job_id     BIGINT NOT NULL,
    partner    VARCHAR(40) NOT NULL,
    right_type ENUM('ALL', 'COPYRIGHT', 'MASTER', 'PERFORMER') NOT NULL,
    added      INT NOT NULL,
    changed    INT NOT NULL,
    removed    INT NOT NULL,
    unchanged  INT NOT NULL,
    base_month CHAR(7) CHARSET ascii COLLATE ascii_bin,
    -- Splits of the base that this month will lack.
    missing    INT NOT NULL,
    -- Whether the job says anything about splits that it does not change.
    confirms   BOOLEAN NOT NULL,
    PRIMARY KEY (job_id, partner, right_type)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- The changes of a job that waits for approval. Each side is stored lines, or else new lines as JSON.
CREATE TABLE preview (
    job_id          BIGINT NOT NULL,
    n               INT NOT NULL,
    partner         VARCHAR(40) NOT NULL,
    track_id        VARCHAR(64) NOT NULL,
    right_type      VARCHAR(10) NOT NULL,
    change_kind     VARCHAR(10) NOT NULL,
    before_title    VARCHAR(500),
    before_lines_id BIGINT,
    after_title     VARCHAR(500),
    after_lines_id  BIGINT,
    after_lines     MEDIUMTEXT,
    PRIMARY KEY (job_id, n)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Revisions that an unfinished job reads or shares lines with. A purge keeps them.
CREATE TABLE pin (
    job_id   BIGINT NOT NULL,
    month    CHAR(7) CHARSET ascii COLLATE ascii_bin NOT NULL,
    revision INT NOT NULL,
    PRIMARY KEY (job_id, month, revision)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- What reading the job's files found, as compressed JSON.
CREATE TABLE job_report (
    job_id BIGINT PRIMARY KEY,
    report MEDIUMBLOB NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE upload (
    id        BIGINT AUTO_INCREMENT PRIMARY KEY,
    name      VARCHAR(255) NOT NULL,
    size      BIGINT NOT NULL,
    sha256    CHAR(64) NOT NULL,
    stored_at DATETIME(3) NOT NULL,
    kept      BOOLEAN NOT NULL DEFAULT TRUE
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE upload_part (
    upload_id BIGINT NOT NULL,
    n         INT NOT NULL,
    data      MEDIUMBLOB NOT NULL,
    PRIMARY KEY (upload_id, n)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE job_upload (
    job_id    BIGINT NOT NULL,
    n         INT NOT NULL,
    upload_id BIGINT NOT NULL,
    PRIMARY KEY (job_id, n),
    KEY by_upload (upload_id)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE outbox (
    id          BIGINT AUTO_INCREMENT PRIMARY KEY,
    topic       VARCHAR(249) NOT NULL,
    message_key VARCHAR(100) NOT NULL,
    -- Spreads messages evenly over the partitions. Where it is NULL, the key decides.
    slot        INT,
    body        TEXT NOT NULL,
    writer      VARCHAR(200) NOT NULL,
    written_at  DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE worker (
    name    VARCHAR(200) PRIMARY KEY,
    kind    VARCHAR(10) NOT NULL,
    seen_at DATETIME(3) NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- One row. A negative retention keeps for ever.
CREATE TABLE settings (
    id                INT PRIMARY KEY,
    chunks_in_flight  INT NOT NULL,
    separate_approver BOOLEAN NOT NULL,
    revision_days     INT NOT NULL,
    upload_days       INT NOT NULL,
    payload_hours     INT NOT NULL
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

INSERT INTO settings VALUES (1, 256, FALSE, -1, -1, 24);
