-- From now on, any splits of one partner may share lines. A delete worker of release 0.1.0 that is still running would
-- purge lines that other tracks use. Its purge starts by adding to this counter, which now overflows and so stops it.
UPDATE counter SET value = 9223372036854775807 WHERE name = 'purged_splits';
