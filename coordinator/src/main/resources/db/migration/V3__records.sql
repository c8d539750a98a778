CREATE TABLE partner (
    code           VARCHAR(40) PRIMARY KEY,
    name           VARCHAR(200),
    active         BOOLEAN NOT NULL DEFAULT TRUE,
    default_scope  VARCHAR(10),
    must_total_100 BOOLEAN NOT NULL DEFAULT FALSE,
    -- The job whose file first named it. NULL once somebody has edited it.
    introduced_by  BIGINT
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- A partner's spellings other than its code.
CREATE TABLE partner_spelling (
    spelling VARCHAR(40) PRIMARY KEY,
    partner  VARCHAR(40) NOT NULL,
    KEY by_partner (partner)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Whoever adds or changes a partner locks this row first, so that no two partners come to share a spelling.
INSERT INTO counter VALUES ('partner_changes', 0);

-- How to read a partner's files that have a certain header.
CREATE TABLE layout (
    partner  VARCHAR(40) NOT NULL,
    layout   VARCHAR(100) NOT NULL,
    settings MEDIUMTEXT NOT NULL,
    saved_by VARCHAR(100) NOT NULL,
    saved_at DATETIME(3) NOT NULL,
    PRIMARY KEY (partner, layout)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE account (
    name            VARCHAR(100) PRIMARY KEY,
    role            VARCHAR(10) NOT NULL,
    active          BOOLEAN NOT NULL DEFAULT TRUE,
    password_hash   VARCHAR(200),
    created_at      DATETIME(3) NOT NULL,
    -- Tries at the password since the last right one, and when the latest was.
    sign_in_tries   INT NOT NULL DEFAULT 0,
    tried_at        DATETIME(3)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- It has no password and no token: sharerate.admin-token is the first way in.
INSERT INTO account (name, role, created_at) VALUES ('admin', 'ADMIN', UTC_TIMESTAMP(3));

CREATE TABLE token (
    id         BIGINT AUTO_INCREMENT PRIMARY KEY,
    sha256     CHAR(64) NOT NULL UNIQUE,
    account    VARCHAR(100) NOT NULL,
    label      VARCHAR(100) NOT NULL,
    created_by VARCHAR(100) NOT NULL,
    created_at DATETIME(3) NOT NULL,
    revoked_at DATETIME(3),
    KEY by_account (account)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Only ever inserted into.
CREATE TABLE audit (
    id      BIGINT AUTO_INCREMENT PRIMARY KEY,
    at      DATETIME(3) NOT NULL,
    actor   VARCHAR(100) NOT NULL,
    action  VARCHAR(60) NOT NULL,
    subject VARCHAR(200) NOT NULL,
    detail  MEDIUMTEXT NOT NULL,
    KEY by_actor (actor),
    KEY by_action (action),
    KEY by_subject (subject)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
