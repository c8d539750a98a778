-- The console's sessions, in the columns that Spring Session reads. Any coordinator can serve any of them.
CREATE TABLE console_session (
    primary_id            CHAR(36) PRIMARY KEY,
    session_id            CHAR(36) NOT NULL UNIQUE,
    creation_time         BIGINT NOT NULL,
    last_access_time      BIGINT NOT NULL,
    max_inactive_interval INT NOT NULL,
    expiry_time           BIGINT NOT NULL,
    principal_name        VARCHAR(100),
    KEY by_expiry (expiry_time)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Spring Session adds the suffix in capitals.
CREATE TABLE console_session_ATTRIBUTES (
    session_primary_id CHAR(36) NOT NULL,
    attribute_name     VARCHAR(200) NOT NULL,
    attribute_bytes    MEDIUMBLOB NOT NULL,
    PRIMARY KEY (session_primary_id, attribute_name),
    FOREIGN KEY (session_primary_id) REFERENCES console_session (primary_id) ON DELETE CASCADE
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

-- Browsers share cookies between the ports of one host, so each installation names its own. The name is no secret.
CREATE TABLE console_cookie (
    name VARCHAR(40) PRIMARY KEY
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;

INSERT INTO console_cookie VALUES (CONCAT('sharerate-', LOWER(HEX(RANDOM_BYTES(6)))));
