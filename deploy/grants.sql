-- The least grants for each account. docs/configuration.md says how to create the accounts and run this file.

-- The coordinator migrates the schema, and so becomes the definer of the views.
GRANT SELECT, INSERT, UPDATE, DELETE, CREATE, INDEX, REFERENCES, CREATE VIEW ON sharerate.* TO sharerate_coordinator;

-- Once the tables exist:

GRANT SELECT ON sharerate.flyway_schema_history TO sharerate_delete, sharerate_register;
GRANT SELECT, INSERT, UPDATE, DELETE ON sharerate.worker TO sharerate_delete, sharerate_register;
GRANT SELECT, UPDATE ON sharerate.chunk TO sharerate_delete, sharerate_register;
GRANT SELECT ON sharerate.chunk_payload TO sharerate_delete, sharerate_register;

-- The delete worker marks splits as removed, and purges.
GRANT SELECT, UPDATE (removed_in), DELETE ON sharerate.split TO sharerate_delete;
GRANT SELECT (lines_id), DELETE ON sharerate.line TO sharerate_delete;
GRANT SELECT (month) ON sharerate.month TO sharerate_delete;
GRANT SELECT, UPDATE (value) ON sharerate.counter TO sharerate_delete;
GRANT DELETE ON sharerate.chunk_payload TO sharerate_delete;
GRANT SELECT (job_id, n), DELETE ON sharerate.preview TO sharerate_delete;
GRANT SELECT (upload_id, n), DELETE ON sharerate.upload_part TO sharerate_delete;

-- The register worker adds splits and lines, and takes back those of an abandoned job.
GRANT SELECT, INSERT, DELETE ON sharerate.split TO sharerate_register;
GRANT SELECT (lines_id), INSERT, DELETE ON sharerate.line TO sharerate_register;

-- Settlement sees the views, and no draft behind them.
GRANT SELECT ON sharerate.share_rate TO sharerate_reader;
GRANT SELECT ON sharerate.share_rate_revision TO sharerate_reader;
GRANT SELECT ON sharerate.month_close TO sharerate_reader;
