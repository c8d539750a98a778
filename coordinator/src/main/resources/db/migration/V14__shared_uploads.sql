-- Uploads with the same content share its parts, which are stored under the ID of the first of them. An upload without a row
-- here has parts of its own.
CREATE TABLE upload_content (
    upload_id  BIGINT PRIMARY KEY,
    sha256     CHAR(64) NOT NULL,
    content_id BIGINT NOT NULL,
    KEY by_sha256 (sha256)
) ENGINE InnoDB CHARSET utf8mb4 COLLATE utf8mb4_bin;
