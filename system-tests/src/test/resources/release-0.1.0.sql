-- A database that release 0.1.0 wrote, dumped with mysqldump --hex-blob --compact, less the views' definer and the
-- statements that only set the client's character set. Never bring it up to date: it stands for what users have.
--   job 1  2026-01  ACME's six tracks
--   job 2  2026-01  HANUL's file, with its layout saved; the month was then closed
--   job 3  2026-02  ACME's first file, which lacks four tracks and waits for approval
--   job 4  2026-03  ACME's six tracks again
--   job 5  2026-03  a correction, stopped between its delete and register steps
CREATE TABLE `account` (
  `name` varchar(100) NOT NULL,
  `role` varchar(10) NOT NULL,
  `active` tinyint(1) NOT NULL DEFAULT 1,
  `password_hash` varchar(200) DEFAULT NULL,
  `created_at` datetime(3) NOT NULL,
  `sign_in_tries` int(11) NOT NULL DEFAULT 0,
  `tried_at` datetime(3) DEFAULT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `account` VALUES
('admin','ADMIN',1,NULL,'2027-01-02 10:49:46.697',0,NULL);
CREATE TABLE `audit` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `at` datetime(3) NOT NULL,
  `actor` varchar(100) NOT NULL,
  `action` varchar(60) NOT NULL,
  `subject` varchar(200) NOT NULL,
  `detail` mediumtext NOT NULL,
  PRIMARY KEY (`id`),
  KEY `by_actor` (`actor`),
  KEY `by_action` (`action`),
  KEY `by_subject` (`subject`)
) ENGINE=InnoDB AUTO_INCREMENT=9 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `audit` VALUES
(1,'2027-01-02 10:49:51.133','admin','job.submit','job 1','UPLOAD 2026-01 {\"review\":false,\"force\":false,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":null,\"settings\":{\"partner\":null,\"skipInvalid\":false,\"shareUnit\":null,\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{},\"rights\":{}},\"saveLayout\":false,\"partner\":null,\"revision\":null,\"from\":null}}'),
(2,'2027-01-02 10:49:52.040','admin','job.submit','job 2','UPLOAD 2026-01 {\"review\":false,\"force\":true,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":null,\"settings\":{\"partner\":\"HANUL\",\"skipInvalid\":false,\"shareUnit\":\"fraction\",\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{\"C\":\"share\"},\"rights\":{}},\"saveLayout\":true,\"partner\":null,\"revision\":null,\"from\":null}}'),
(3,'2027-01-02 10:49:52.340','admin','layout.save','HANUL','57b15e1afd6bd88bf0bdc5beb6e6863c {\"partner\":\"HANUL\",\"skipInvalid\":false,\"shareUnit\":\"fraction\",\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{\"C\":\"share\"},\"rights\":{}}'),
(4,'2027-01-02 10:49:52.399','admin','month.close','2026-01','revision 2'),
(5,'2027-01-02 10:49:52.452','admin','job.submit','job 3','UPLOAD 2026-02 {\"review\":false,\"force\":false,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":null,\"settings\":{\"partner\":null,\"skipInvalid\":false,\"shareUnit\":null,\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{},\"rights\":{}},\"saveLayout\":false,\"partner\":null,\"revision\":null,\"from\":null}}'),
(6,'2027-01-02 10:49:52.669','admin','job.submit','job 4','UPLOAD 2026-03 {\"review\":false,\"force\":false,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":null,\"settings\":{\"partner\":null,\"skipInvalid\":false,\"shareUnit\":null,\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{},\"rights\":{}},\"saveLayout\":false,\"partner\":null,\"revision\":null,\"from\":null}}'),
(7,'2027-01-02 10:49:52.930','admin','job.submit','job 5','UPLOAD 2026-03 {\"review\":false,\"force\":false,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":\"TRACKS\",\"settings\":{\"partner\":null,\"skipInvalid\":false,\"shareUnit\":null,\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{},\"rights\":{}},\"saveLayout\":false,\"partner\":null,\"revision\":null,\"from\":null}}'),
(8,'2027-01-02 10:49:53.533','admin','job.stop','job 5','2026-03, was RUNNING');
CREATE TABLE `catalog` (
  `month` char(7) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `partner` varchar(40) NOT NULL,
  `right_type` enum('ALL','COPYRIGHT','MASTER','PERFORMER') NOT NULL,
  `added_in` int(11) NOT NULL,
  `removed_in` int(11) NOT NULL DEFAULT 2147483647,
  `splits` int(11) NOT NULL,
  PRIMARY KEY (`month`,`partner`,`right_type`,`added_in`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `catalog` VALUES
('2026-01','ACME','ALL',1,2147483647,6),
('2026-01','HANUL','ALL',2,2147483647,2),
('2026-03','ACME','ALL',1,2147483647,6);
CREATE TABLE `chunk` (
  `job_id` bigint(20) NOT NULL,
  `n` int(11) NOT NULL,
  `step` varchar(10) NOT NULL,
  `operation` varchar(10) NOT NULL,
  `month` char(7) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `revision` int(11) NOT NULL,
  `partner` varchar(40) NOT NULL,
  `split_count` int(11) NOT NULL,
  `line_count` int(11) NOT NULL,
  `payload_n` int(11) NOT NULL,
  `status` varchar(10) NOT NULL DEFAULT 'WAITING',
  `execution` int(11) NOT NULL DEFAULT 0,
  `due_at` datetime(3) DEFAULT NULL,
  `attempts` int(11) NOT NULL DEFAULT 0,
  `rollbacks` int(11) NOT NULL DEFAULT 0,
  `worker` varchar(200) DEFAULT NULL,
  `done_at` datetime(3) DEFAULT NULL,
  `millis` int(11) DEFAULT NULL,
  `last_error` varchar(1000) DEFAULT NULL,
  PRIMARY KEY (`job_id`,`n`),
  KEY `by_status` (`step`,`job_id`,`status`,`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `chunk` VALUES
(1,1,'REGISTER','LOAD','2026-01',1,'ACME',6,12,1,'DONE',1,'2027-01-02 10:49:51.747',1,0,'register-worker-1','2027-01-02 10:49:51.869',23,NULL),
(2,1,'REGISTER','LOAD','2026-01',2,'HANUL',2,3,1,'DONE',1,'2027-01-02 10:49:52.214',1,0,'register-worker-1','2027-01-02 10:49:52.262',23,NULL),
(4,1,'REGISTER','LOAD','2026-03',1,'ACME',6,0,1,'DONE',1,'2027-01-02 10:49:52.825',1,0,'register-worker-1','2027-01-02 10:49:52.846',3,NULL),
(5,1,'DELETE','MARK','2026-03',2,'ACME',1,0,1,'DONE',1,'2027-01-02 10:49:53.041',1,0,'delete-worker-1','2027-01-02 10:49:53.127',14,NULL),
(5,2,'REGISTER','LOAD','2026-03',2,'ACME',1,2,2,'WAITING',1,'2027-01-02 10:49:53.227',0,0,NULL,NULL,NULL,NULL);
CREATE TABLE `chunk_payload` (
  `job_id` bigint(20) NOT NULL,
  `n` int(11) NOT NULL,
  `splits` mediumblob NOT NULL,
  `new_lines` mediumblob NOT NULL,
  PRIMARY KEY (`job_id`,`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `chunk_payload` VALUES
(1,1,0x28B52FFD608A00E50600C6122E1BC0A5D001FED76EFF65E13FAB1A466B3D93524A99648AAE500D4C162A0022002300535952620B3A48201407C3426A93A16599B2C53C774859DB44A29AE7CA8695924AA140900E4880000021E3F69959EC2BF3A4B617E7EECBB7F393122263DFDB86376443F70ABD982EC41CBC371E82E7936DF2E59515E19092AAE36D44CF189BD71B3234CF7F126BF7DDAF8694FC74F8021B24108A83612126A3F9B39DBAA2873AE42AE95C95543386F3B421256645D87BEDCA7BE76D060E004008E44B84A102AE40BE321A2BE00AC857800AB802F96A0854E08A500CC10C,0x28B52FFD6008000D0300E402310931095C4E095736305C4E0A310932095C4E09563134305C4E0A323232333333333434343435353535363636361900E008C80E1C063201E740C6C011901D380C6402CE818C8123203B7018C8020AC005901D38ECA9CCC030B0040CA72D5C),
(2,1,0x28B52FFD2086C5020002C71212B0B5D810A78EE9344B5ADBBD732003F017038271F0EE69EE56643FF34C079E6964AAF27ECA9E1B89B6601CECC9BD2E24755BFDCA036DC603E87DDC3B31EA9158298B8260052C06061108030060041821210BD401,0x28B52FFD20558D0100F8313030303030310931095C4E095735305C4E0A3232313030095C4E095C4E0A07005B71021A400320EE4F1A20B05C4509),
(4,1,0x28B52FFD608A00E50600C6122E1BC0A5D001FED76EFF65E13FAB1A466B3D93524A99648AAE500D4C162A0022002300535952620B3A48201407C3426A93A16599B2C53C774859DB44A29AE7CA8695924AA140900E4880000021E3F69959EC2BF3A4B617E7EECBB7F393122263DFDB86376443F70ABD982EC41CBC371E82E7936DF2E59515E19092AAE36D44CF189BD71B3234CF7F126BF7DDAF8694FC74F8021B24108A83612126A3F9B39DBAA2873AE42AE95C95543386F3B421256645D87BEDCA7BE76D060E004008E44B84A102AE40BE321A2BE00AC857800AB802F96A0854E08A500CC10C,0x28B52FFD2000010000),
(5,1,0x28B52FFD201399000041434D4509543309414C4C093309310954330A,0x28B52FFD2000010000),
(5,2,0x28B52FFD204841020041434D4509543309414C4C09333030303030310935092D32353838333030343433323731393532393038093630393336303930313234343837343536393209EC8388EBB2BD20330A,0x28B52FFD2038A50100B402333030303030310931095C4E095733095C4E093730095C4E095C4E0A32095C4E09563330095C4E095C4E0A020040149E984E);
CREATE TABLE `console_cookie` (
  `name` varchar(40) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `console_cookie` VALUES
('sharerate-bf5dd2b08d3d');
CREATE TABLE `console_session` (
  `primary_id` char(36) NOT NULL,
  `session_id` char(36) NOT NULL,
  `creation_time` bigint(20) NOT NULL,
  `last_access_time` bigint(20) NOT NULL,
  `max_inactive_interval` int(11) NOT NULL,
  `expiry_time` bigint(20) NOT NULL,
  `principal_name` varchar(100) DEFAULT NULL,
  PRIMARY KEY (`primary_id`),
  UNIQUE KEY `session_id` (`session_id`),
  KEY `by_expiry` (`expiry_time`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `console_session_ATTRIBUTES` (
  `session_primary_id` char(36) NOT NULL,
  `attribute_name` varchar(200) NOT NULL,
  `attribute_bytes` mediumblob NOT NULL,
  PRIMARY KEY (`session_primary_id`,`attribute_name`),
  CONSTRAINT `console_session_ATTRIBUTES_ibfk_1` FOREIGN KEY (`session_primary_id`) REFERENCES `console_session` (`primary_id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `counter` (
  `name` varchar(20) NOT NULL,
  `value` bigint(20) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `counter` VALUES
('lines_id',4000001),
('partner_changes',3),
('purged_splits',0);
CREATE TABLE `execution` (
  `job_id` bigint(20) NOT NULL,
  `n` int(11) NOT NULL,
  `status` varchar(20) NOT NULL,
  `started_at` datetime(3) NOT NULL,
  `ended_at` datetime(3) DEFAULT NULL,
  `exit_code` varchar(20) DEFAULT NULL,
  `failure` text DEFAULT NULL,
  PRIMARY KEY (`job_id`,`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `execution` VALUES
(1,1,'COMPLETED','2027-01-02 10:49:51.181','2027-01-02 10:49:51.970','COMPLETED',NULL),
(2,1,'COMPLETED','2027-01-02 10:49:52.044','2027-01-02 10:49:52.314','COMPLETED',NULL),
(3,1,'AWAITING_APPROVAL','2027-01-02 10:49:52.461','2027-01-02 10:49:52.604','AWAITING_APPROVAL',NULL),
(4,1,'COMPLETED','2027-01-02 10:49:52.673','2027-01-02 10:49:52.873','COMPLETED',NULL),
(5,1,'STOPPED','2027-01-02 10:49:52.936','2027-01-02 10:49:53.531','STOPPED',NULL);
CREATE TABLE `flyway_schema_history` (
  `installed_rank` int(11) NOT NULL,
  `version` varchar(50) DEFAULT NULL,
  `description` varchar(200) NOT NULL,
  `type` varchar(20) NOT NULL,
  `script` varchar(1000) NOT NULL,
  `checksum` int(11) DEFAULT NULL,
  `installed_by` varchar(100) NOT NULL,
  `installed_on` timestamp NOT NULL DEFAULT current_timestamp(),
  `execution_time` int(11) NOT NULL,
  `success` tinyint(1) NOT NULL,
  PRIMARY KEY (`installed_rank`),
  KEY `flyway_schema_history_s_idx` (`success`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `flyway_schema_history` VALUES
(1,'1','rates','SQL','V1__rates.sql',-1215689176,'sharerate','2027-01-02 10:49:46',51,1),
(2,'2','jobs','SQL','V2__jobs.sql',2136936961,'sharerate','2027-01-02 10:49:46',47,1),
(3,'3','records','SQL','V3__records.sql',1817638212,'sharerate','2027-01-02 10:49:46',24,1),
(4,'4','webhook','SQL','V4__webhook.sql',1213888468,'sharerate','2027-01-02 10:49:46',5,1),
(5,'5','console','SQL','V5__console.sql',2054599662,'sharerate','2027-01-02 10:49:46',7,1);
CREATE TABLE `head` (
  `month` char(7) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `revision` int(11) NOT NULL,
  PRIMARY KEY (`month`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `head` VALUES
('2026-01',2),
('2026-03',1);
CREATE TABLE `job` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `month` char(7) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `kind` varchar(20) NOT NULL,
  `status` varchar(20) NOT NULL,
  `phase` varchar(20) NOT NULL,
  `request` mediumtext NOT NULL,
  `identity` char(64) DEFAULT NULL,
  `run_id` int(11) NOT NULL,
  `submitted_by` varchar(100) NOT NULL,
  `submitted_at` datetime(3) NOT NULL,
  `queued_at` datetime(6) NOT NULL,
  `finished_at` datetime(3) DEFAULT NULL,
  `execution` int(11) NOT NULL DEFAULT 0,
  `epoch` int(11) NOT NULL DEFAULT 0,
  `lease_owner` varchar(200) DEFAULT NULL,
  `lease_until` datetime(3) DEFAULT NULL,
  `attempts` int(11) NOT NULL DEFAULT 0,
  `context` text NOT NULL,
  `revision` int(11) DEFAULT NULL,
  `added` bigint(20) NOT NULL DEFAULT 0,
  `changed` bigint(20) NOT NULL DEFAULT 0,
  `removed` bigint(20) NOT NULL DEFAULT 0,
  `unchanged` bigint(20) NOT NULL DEFAULT 0,
  `errors` bigint(20) NOT NULL DEFAULT 0,
  `warnings` bigint(20) NOT NULL DEFAULT 0,
  `holds` mediumtext DEFAULT NULL,
  `fingerprint` char(64) DEFAULT NULL,
  `approved_fingerprint` char(64) DEFAULT NULL,
  `approved_by` varchar(100) DEFAULT NULL,
  `failure` text DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `by_month` (`month`,`status`),
  KEY `by_status` (`status`),
  KEY `by_identity` (`identity`)
) ENGINE=InnoDB AUTO_INCREMENT=6 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `job` VALUES
(1,'2026-01','UPLOAD','COMPLETED','REGISTERED','{\"review\":false,\"force\":false,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":null,\"settings\":{\"partner\":null,\"skipInvalid\":false,\"shareUnit\":null,\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{},\"rights\":{}},\"saveLayout\":false,\"partner\":null,\"revision\":null,\"from\":null}}','b5867a9c0fdead2443153ceb6f8e1e6f784a7925cd6d505d1f6d949fab7ad21b',1,'admin','2027-01-02 10:49:51.131','2027-01-02 10:49:51.131290','2027-01-02 10:49:51.969',1,4,NULL,NULL,0,'{\"draftRevision\":1,\"chunks\":1,\"splitsToDelete\":0,\"splitsToRegister\":6,\"linesToRegister\":12}',1,6,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL),
(2,'2026-01','UPLOAD','COMPLETED','REGISTERED','{\"review\":false,\"force\":true,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":null,\"settings\":{\"partner\":\"HANUL\",\"skipInvalid\":false,\"shareUnit\":\"fraction\",\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{\"C\":\"share\"},\"rights\":{}},\"saveLayout\":true,\"partner\":null,\"revision\":null,\"from\":null}}','22c40f024a0cf1f706d3bce5a1115c13e4c7cc785ba859503a996070f86ef6be',1,'admin','2027-01-02 10:49:52.039','2027-01-02 10:49:52.039783','2027-01-02 10:49:52.313',1,4,NULL,NULL,0,'{\"draftRevision\":2,\"chunks\":1,\"splitsToDelete\":0,\"splitsToRegister\":2,\"linesToRegister\":3}',2,2,0,0,0,0,0,NULL,NULL,NULL,'admin',NULL),
(3,'2026-02','UPLOAD','AWAITING_APPROVAL','VALIDATING','{\"review\":false,\"force\":false,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":null,\"settings\":{\"partner\":null,\"skipInvalid\":false,\"shareUnit\":null,\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{},\"rights\":{}},\"saveLayout\":false,\"partner\":null,\"revision\":null,\"from\":null}}','b200c58365172f85dbd4fd7dc4c979f79d4ef4438cae79c87335f3e0e0a08e30',1,'admin','2027-01-02 10:49:52.450','2027-01-02 10:49:52.450991',NULL,1,3,NULL,NULL,0,'{\"draftRevision\":0,\"chunks\":0,\"splitsToDelete\":0,\"splitsToRegister\":0,\"linesToRegister\":0}',NULL,3,0,0,0,0,0,'[{\"cause\":\"REMOVES_MANY\",\"partner\":\"ACME\",\"rightType\":\"ALL\",\"count\":4,\"total\":6,\"detail\":\"2026-01\",\"message\":\"It lacks 4 of the 6 ALL splits that ACME had in 2026-01.\"}]','d3aa027d4f6bd324442f6a05de7dc11e938cc6f88d7b154ce9576bacb7067edd',NULL,NULL,NULL),
(4,'2026-03','UPLOAD','COMPLETED','REGISTERED','{\"review\":false,\"force\":false,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":null,\"settings\":{\"partner\":null,\"skipInvalid\":false,\"shareUnit\":null,\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{},\"rights\":{}},\"saveLayout\":false,\"partner\":null,\"revision\":null,\"from\":null}}','e78b313d9ed8b4fbef90b94fc768e9d2e892eb7caa00ba9feee3012cefff7ef6',1,'admin','2027-01-02 10:49:52.668','2027-01-02 10:49:52.668911','2027-01-02 10:49:52.873',1,4,NULL,NULL,0,'{\"draftRevision\":1,\"chunks\":1,\"splitsToDelete\":0,\"splitsToRegister\":6,\"linesToRegister\":0}',1,6,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL),
(5,'2026-03','UPLOAD','STOPPED','REGISTERING','{\"review\":false,\"force\":false,\"restartable\":true,\"chunkRows\":null,\"note\":null,\"source\":{\"scope\":\"TRACKS\",\"settings\":{\"partner\":null,\"skipInvalid\":false,\"shareUnit\":null,\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{},\"rights\":{}},\"saveLayout\":false,\"partner\":null,\"revision\":null,\"from\":null}}','7696331984315ac0c2a66f80dcb746b8717dbde3c2259be7176f0c2a387e4168',1,'admin','2027-01-02 10:49:52.929','2027-01-02 10:49:52.929031',NULL,1,4,NULL,NULL,0,'{\"draftRevision\":2,\"chunks\":2,\"splitsToDelete\":1,\"splitsToRegister\":1,\"linesToRegister\":2}',NULL,0,1,0,5,0,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE `job_catalog` (
  `job_id` bigint(20) NOT NULL,
  `partner` varchar(40) NOT NULL,
  `right_type` enum('ALL','COPYRIGHT','MASTER','PERFORMER') NOT NULL,
  `added` int(11) NOT NULL,
  `changed` int(11) NOT NULL,
  `removed` int(11) NOT NULL,
  `unchanged` int(11) NOT NULL,
  `base_month` char(7) CHARACTER SET ascii COLLATE ascii_bin DEFAULT NULL,
  `missing` int(11) NOT NULL,
  `confirms` tinyint(1) NOT NULL,
  PRIMARY KEY (`job_id`,`partner`,`right_type`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `job_catalog` VALUES
(1,'ACME','ALL',6,0,0,0,NULL,0,1),
(2,'HANUL','ALL',2,0,0,0,NULL,0,1),
(3,'ACME','ALL',3,0,0,0,'2026-01',4,1),
(4,'ACME','ALL',6,0,0,0,'2026-01',0,1),
(5,'ACME','ALL',0,1,0,5,NULL,0,0);
CREATE TABLE `job_report` (
  `job_id` bigint(20) NOT NULL,
  `report` mediumblob NOT NULL,
  PRIMARY KEY (`job_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `job_report` VALUES
(1,0x28B52FFD605500050700324F2E22506B9B030D85DC0839A3CD50696365F7AAE1309150D490E597AAFD7B2D1F6366A6D6D1724442210149622816538BB64806984AD42A9A408230D852EC0F7CA4179F84D8F63D9728D223E80FF406FA023DC1217DB3B7AE3D972F27A6D983CCF3FBA28BCF33B7D05889E3F3BC4DE4E45CD1237A0754E0656999E77B4FA3FF432F8007A7A7490DD7EF73ED90A2EFB8CBF43382F4BDFDA4F55C147D3BEC53901D86C6359C1CCD90791DC735FA89D0B3E58DCFB56702D1B703F2A10D005413FA6B23419107137B20510C22F800046BFD799F9884E15019C21CE3728BCF8A13),
(2,0x28B52FFD602F004D0700928F332D704BD301FCFF7F6FDF81C9E0C3AF11BAC4184264DBD123BFD591BF65B7FB8D5E828AB1B8BFB1D2DAFBD2FF2F0496F3C7B1300B2F8E9DF23CD7808E619E5B1E6C092B890B50DEECBB4E0515B23C732CEB4C1BD4DF139C9DF29313FA7EE0EC2F1E3C9E46EBF702AFF6FD244778E6BC82E26A8888584C5C0C1890B343385C0F1911890BC89B7DB2A7A601E5D7183A93728AF657E807A04E73A1C9EF5946F8AAD9776586FACCAAF6CD3DB5E7CC69F69DC0D24D2A214431A28D6A3A2965498A8F3E6BEC1F53AE32C233C7BEA9495F0508001C1B30E8CC30D52C584C724FA8BC61CE76B9A567C509),
(3,0x28B52FFD605500FD0600320F2E22406B9C031D7E6E8468F913813D48A879CD7249F571485510160F3A6AEE8D8AA2B820517244C03A04925A2414B6144D9108D84A6B136D201D0BA62C760736D48B8E426CFB9E4914E913F408FA03BD81BEE090BED95BD79EC997D5D2ECC1E5F97DD1C5E7996360288AE3F3BC4C64D51CD11FFA072EF032B5CBF33D87D1FFA11580062B87D7B6EBF7B97608D177DC5DFA1941FADE7694F24C107D3BEC5B909B06C631AC9E66C8BC4DE318FD44E8D9F2C6E7DA33E9FB817C280D0055131A6C23419107137B20510C22F800046BFD799F9884255119C21CE3724BCF8A13),
(4,0x28B52FFD605500050700324F2E22506B9B030D85DC0839A3CD50696365F7AAE1309150D490E597AAFD7B2D1F6366A6D6D1724442210149622816538BB64806984AD42A9A408230D852EC0F7CA4179F84D8F63D9728D223E80FF406FA023DC1217DB3B7AE3D972F27A6D983CCF3FBA28BCF33B7D05889E3F3BC4DE4E45CD1237A0754E0656999E77B4FA3FF432F8007A7A7490DD7EF73ED90A2EFB8CBF43382F4BDFDA4F55C147D3BEC53901D86C6359C1CCD90791DC735FA89D0B3E58DCFB56702D1B703F2A10D005413FA6B23419107137B20510C22F800046BFD799F9884E15019C21CE3728BCF8A13),
(5,0x28B52FFD605200F5060002CF2D22406B9C034D3F3742B4FC89C01E24B4ABABFB893B49A02449AB3A3018FCCD18866140917244421D0148622816538BB640069842D42A9A007230D852EC0E7C482F3A09B1ED7B2A51A447D01FE80DF4057A8243FA666F5D7B2A5F4E4BB30797E7F745179F676EA1B112C7E77999C8A979A23FF40F54E0656997E77B0EA3BF432F8065716AB87E9F6B87127DC7DDA59F11A4EF6D27ADA792E8BB619F82DC30308EE1F43443E66D1AD7E82742CF96373ED79E097D3F900F050D005213BA6B23419107137B20510C22F800046BFD799F9884595019C21CE3724BCF8A13);
CREATE TABLE `job_upload` (
  `job_id` bigint(20) NOT NULL,
  `n` int(11) NOT NULL,
  `upload_id` bigint(20) NOT NULL,
  PRIMARY KEY (`job_id`,`n`),
  KEY `by_upload` (`upload_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `job_upload` VALUES
(1,1,1),
(2,1,2),
(3,1,3),
(4,1,4),
(5,1,5);
CREATE TABLE `layout` (
  `partner` varchar(40) NOT NULL,
  `layout` varchar(100) NOT NULL,
  `settings` mediumtext NOT NULL,
  `saved_by` varchar(100) NOT NULL,
  `saved_at` datetime(3) NOT NULL,
  PRIMARY KEY (`partner`,`layout`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `layout` VALUES
('HANUL','57b15e1afd6bd88bf0bdc5beb6e6863c','{\"partner\":\"HANUL\",\"skipInvalid\":false,\"shareUnit\":\"fraction\",\"dateOrder\":null,\"encoding\":null,\"sheet\":null,\"columns\":{\"C\":\"share\"},\"rights\":{}}','admin','2027-01-02 10:49:52.339');
CREATE TABLE `line` (
  `lines_id` bigint(20) NOT NULL,
  `n` smallint(6) NOT NULL,
  `role` varchar(60) DEFAULT NULL,
  `holder` varchar(100) DEFAULT NULL,
  `holder_name` varchar(300) DEFAULT NULL,
  `share` decimal(9,6) NOT NULL,
  `start_date` date DEFAULT NULL,
  `end_date` date DEFAULT NULL,
  PRIMARY KEY (`lines_id`,`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `line` VALUES
(1,1,NULL,'W1',NULL,60.000000,NULL,NULL),
(1,2,NULL,'V1',NULL,40.000000,NULL,NULL),
(2,1,NULL,'W2',NULL,60.000000,NULL,NULL),
(2,2,NULL,'V2',NULL,40.000000,NULL,NULL),
(3,1,NULL,'W3',NULL,60.000000,NULL,NULL),
(3,2,NULL,'V3',NULL,40.000000,NULL,NULL),
(4,1,NULL,'W4',NULL,60.000000,NULL,NULL),
(4,2,NULL,'V4',NULL,40.000000,NULL,NULL),
(5,1,NULL,'W5',NULL,60.000000,NULL,NULL),
(5,2,NULL,'V5',NULL,40.000000,NULL,NULL),
(6,1,NULL,'W6',NULL,60.000000,NULL,NULL),
(6,2,NULL,'V6',NULL,40.000000,NULL,NULL),
(1000001,1,NULL,'W1',NULL,50.000000,NULL,NULL),
(1000001,2,NULL,'W2',NULL,50.000000,NULL,NULL),
(1000002,1,NULL,'W1',NULL,100.000000,NULL,NULL);
CREATE TABLE `month` (
  `month` char(7) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `active_job_id` bigint(20) DEFAULT NULL,
  `closed` tinyint(1) NOT NULL DEFAULT 0,
  `closed_revision` int(11) DEFAULT NULL,
  PRIMARY KEY (`month`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `month` VALUES
('2026-01',NULL,1,2),
('2026-02',NULL,0,NULL),
('2026-03',5,0,NULL);
CREATE TABLE `notice` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `job_id` bigint(20) NOT NULL,
  `body` text NOT NULL,
  `attempts` int(11) NOT NULL DEFAULT 0,
  `due_at` datetime(3) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `outbox` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `topic` varchar(249) NOT NULL,
  `message_key` varchar(100) NOT NULL,
  `slot` int(11) DEFAULT NULL,
  `body` text NOT NULL,
  `writer` varchar(200) NOT NULL,
  `written_at` datetime(3) NOT NULL DEFAULT current_timestamp(3),
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=14 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `partner` (
  `code` varchar(40) NOT NULL,
  `name` varchar(200) DEFAULT NULL,
  `active` tinyint(1) NOT NULL DEFAULT 1,
  `default_scope` varchar(10) DEFAULT NULL,
  `must_total_100` tinyint(1) NOT NULL DEFAULT 0,
  `introduced_by` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`code`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `partner` VALUES
('ACME',NULL,1,NULL,0,1),
('HANUL',NULL,1,NULL,0,2);
CREATE TABLE `partner_spelling` (
  `spelling` varchar(40) NOT NULL,
  `partner` varchar(40) NOT NULL,
  PRIMARY KEY (`spelling`),
  KEY `by_partner` (`partner`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `pin` (
  `job_id` bigint(20) NOT NULL,
  `month` char(7) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `revision` int(11) NOT NULL,
  PRIMARY KEY (`job_id`,`month`,`revision`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `pin` VALUES
(3,'2026-01',2);
CREATE TABLE `preview` (
  `job_id` bigint(20) NOT NULL,
  `n` int(11) NOT NULL,
  `partner` varchar(40) NOT NULL,
  `track_id` varchar(64) NOT NULL,
  `right_type` varchar(10) NOT NULL,
  `change_kind` varchar(10) NOT NULL,
  `before_title` varchar(500) DEFAULT NULL,
  `before_lines_id` bigint(20) DEFAULT NULL,
  `after_title` varchar(500) DEFAULT NULL,
  `after_lines_id` bigint(20) DEFAULT NULL,
  `after_lines` mediumtext DEFAULT NULL,
  PRIMARY KEY (`job_id`,`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `preview` VALUES
(3,1,'ACME','T1','ALL','ADDED','새벽 1',1,'새벽 1',1,NULL),
(3,2,'ACME','T2','ALL','ADDED','새벽 2',2,'새벽 2',NULL,'[{\"role\":null,\"holder\":\"W2\",\"holderName\":null,\"share\":100000000,\"start\":null,\"end\":null}]'),
(3,3,'ACME','T3','ALL','MISSING','새벽 3',3,NULL,NULL,NULL),
(3,4,'ACME','T4','ALL','MISSING','새벽 4',4,NULL,NULL,NULL),
(3,5,'ACME','T5','ALL','MISSING','새벽 5',5,NULL,NULL,NULL),
(3,6,'ACME','T6','ALL','MISSING','새벽 6',6,NULL,NULL,NULL),
(3,7,'ACME','T7','ALL','ADDED',NULL,NULL,'새벽 7',NULL,'[{\"role\":null,\"holder\":\"W7\",\"holderName\":null,\"share\":100000000,\"start\":null,\"end\":null}]');
CREATE TABLE `revision` (
  `month` char(7) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `revision` int(11) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  `published_at` datetime(3) NOT NULL,
  `ever_closed` tinyint(1) NOT NULL DEFAULT 0,
  `purged` tinyint(1) NOT NULL DEFAULT 0,
  PRIMARY KEY (`month`,`revision`),
  UNIQUE KEY `job_id` (`job_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `revision` VALUES
('2026-01',1,1,'2027-01-02 10:49:51.965',0,0),
('2026-01',2,2,'2027-01-02 10:49:52.311',1,0),
('2026-03',1,4,'2027-01-02 10:49:52.870',0,0);
CREATE TABLE `settings` (
  `id` int(11) NOT NULL,
  `chunks_in_flight` int(11) NOT NULL,
  `separate_approver` tinyint(1) NOT NULL,
  `revision_days` int(11) NOT NULL,
  `upload_days` int(11) NOT NULL,
  `payload_hours` int(11) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `settings` VALUES
(1,256,0,-1,-1,24);
SET @saved_cs_client     = @@character_set_client;
SET character_set_client = utf8mb4;
/*!50001 CREATE VIEW `share_rate` AS SELECT
 NULL AS `month`,
 NULL AS `partner`,
 NULL AS `track_id`,
 NULL AS `title`,
 NULL AS `right_type`,
 NULL AS `role`,
 NULL AS `holder`,
 NULL AS `holder_name`,
 NULL AS `share`,
 NULL AS `start_date`,
 NULL AS `end_date` */;
SET character_set_client = @saved_cs_client;
SET @saved_cs_client     = @@character_set_client;
SET character_set_client = utf8mb4;
/*!50001 CREATE VIEW `share_rate_revision` AS SELECT
 NULL AS `month`,
 NULL AS `partner`,
 NULL AS `track_id`,
 NULL AS `title`,
 NULL AS `right_type`,
 NULL AS `role`,
 NULL AS `holder`,
 NULL AS `holder_name`,
 NULL AS `share`,
 NULL AS `start_date`,
 NULL AS `end_date`,
 NULL AS `revision` */;
SET character_set_client = @saved_cs_client;
CREATE TABLE `split` (
  `month` char(7) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
  `partner` varchar(40) NOT NULL,
  `track_id` varchar(64) NOT NULL,
  `right_type` enum('ALL','COPYRIGHT','MASTER','PERFORMER') NOT NULL,
  `added_in` int(11) NOT NULL,
  `removed_in` int(11) NOT NULL DEFAULT 2147483647,
  `lines_id` bigint(20) NOT NULL,
  `filled` tinyint(4) NOT NULL,
  `digest_high` bigint(20) NOT NULL,
  `digest_low` bigint(20) NOT NULL,
  `title` varchar(500) DEFAULT NULL,
  PRIMARY KEY (`month`,`partner`,`track_id`,`right_type`,`added_in`),
  KEY `by_track` (`month`,`track_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `split` VALUES
('2026-01','ACME','T1','ALL',1,2147483647,1,5,1862570261338911165,-1279811932596863221,'새벽 1'),
('2026-01','ACME','T2','ALL',1,2147483647,2,5,5950147809885298143,147306307862241418,'새벽 2'),
('2026-01','ACME','T3','ALL',1,2147483647,3,5,740114972470814621,7995418199941120487,'새벽 3'),
('2026-01','ACME','T4','ALL',1,2147483647,4,5,-5747724618904494030,-7179182002882248221,'새벽 4'),
('2026-01','ACME','T5','ALL',1,2147483647,5,5,-835657972322234278,-2911401479522147183,'새벽 5'),
('2026-01','ACME','T6','ALL',1,2147483647,6,5,-6940860053955273957,-1302817501194403632,'새벽 6'),
('2026-01','HANUL','K1','ALL',2,2147483647,1000001,4,9147099123891632337,-2598572850408589091,NULL),
('2026-01','HANUL','K2','ALL',2,2147483647,1000002,4,7832253818015303429,-1332798745789348128,NULL),
('2026-03','ACME','T1','ALL',1,2147483647,1,5,1862570261338911165,-1279811932596863221,'새벽 1'),
('2026-03','ACME','T2','ALL',1,2147483647,2,5,5950147809885298143,147306307862241418,'새벽 2'),
('2026-03','ACME','T3','ALL',1,2,3,5,740114972470814621,7995418199941120487,'새벽 3'),
('2026-03','ACME','T4','ALL',1,2147483647,4,5,-5747724618904494030,-7179182002882248221,'새벽 4'),
('2026-03','ACME','T5','ALL',1,2147483647,5,5,-835657972322234278,-2911401479522147183,'새벽 5'),
('2026-03','ACME','T6','ALL',1,2147483647,6,5,-6940860053955273957,-1302817501194403632,'새벽 6');
CREATE TABLE `step` (
  `job_id` bigint(20) NOT NULL,
  `execution` int(11) NOT NULL,
  `name` enum('VALIDATE','DELETE','REGISTER','UNDO') NOT NULL,
  `status` varchar(20) NOT NULL,
  `started_at` datetime(3) NOT NULL,
  `ended_at` datetime(3) DEFAULT NULL,
  `read_count` bigint(20) NOT NULL DEFAULT 0,
  `write_count` bigint(20) NOT NULL DEFAULT 0,
  `filter_count` bigint(20) NOT NULL DEFAULT 0,
  `skip_count` bigint(20) NOT NULL DEFAULT 0,
  `commit_count` bigint(20) NOT NULL DEFAULT 0,
  `rollback_count` bigint(20) NOT NULL DEFAULT 0,
  `context` text NOT NULL,
  PRIMARY KEY (`job_id`,`execution`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `step` VALUES
(1,1,'VALIDATE','COMPLETED','2027-01-02 10:49:51.288','2027-01-02 10:49:51.707',12,1,0,0,1,0,'{\"chunks\":1,\"headRevision\":0}'),
(1,1,'DELETE','COMPLETED','2027-01-02 10:49:51.726','2027-01-02 10:49:51.726',0,0,0,0,0,0,'{\"chunks\":0,\"chunksDone\":0}'),
(1,1,'REGISTER','COMPLETED','2027-01-02 10:49:51.741','2027-01-02 10:49:51.955',18,18,0,0,1,0,'{\"chunks\":1,\"chunksDone\":1}'),
(2,1,'VALIDATE','COMPLETED','2027-01-02 10:49:52.084','2027-01-02 10:49:52.169',3,1,0,0,1,0,'{\"chunks\":1,\"headRevision\":1}'),
(2,1,'DELETE','COMPLETED','2027-01-02 10:49:52.187','2027-01-02 10:49:52.187',0,0,0,0,0,0,'{\"chunks\":0,\"chunksDone\":0}'),
(2,1,'REGISTER','COMPLETED','2027-01-02 10:49:52.206','2027-01-02 10:49:52.296',5,5,0,0,1,0,'{\"chunks\":1,\"chunksDone\":1}'),
(3,1,'VALIDATE','COMPLETED','2027-01-02 10:49:52.483','2027-01-02 10:49:52.601',4,0,0,0,1,0,'{\"chunks\":0,\"headRevision\":0}'),
(4,1,'VALIDATE','COMPLETED','2027-01-02 10:49:52.717','2027-01-02 10:49:52.802',12,1,0,0,1,0,'{\"chunks\":1,\"headRevision\":0}'),
(4,1,'DELETE','COMPLETED','2027-01-02 10:49:52.816','2027-01-02 10:49:52.817',0,0,0,0,0,0,'{\"chunks\":0,\"chunksDone\":0}'),
(4,1,'REGISTER','COMPLETED','2027-01-02 10:49:52.823','2027-01-02 10:49:52.865',6,6,0,0,1,0,'{\"chunks\":1,\"chunksDone\":1}'),
(5,1,'VALIDATE','COMPLETED','2027-01-02 10:49:52.981','2027-01-02 10:49:53.023',2,2,0,0,1,0,'{\"chunks\":2,\"headRevision\":1}'),
(5,1,'DELETE','COMPLETED','2027-01-02 10:49:53.037','2027-01-02 10:49:53.207',1,1,0,0,1,0,'{\"chunks\":1,\"chunksDone\":1}'),
(5,1,'REGISTER','STOPPED','2027-01-02 10:49:53.224','2027-01-02 10:49:53.530',0,0,0,0,0,0,'{\"chunks\":1,\"chunksDone\":0}');
CREATE TABLE `token` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `sha256` char(64) NOT NULL,
  `account` varchar(100) NOT NULL,
  `label` varchar(100) NOT NULL,
  `created_by` varchar(100) NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `revoked_at` datetime(3) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `sha256` (`sha256`),
  KEY `by_account` (`account`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `upload` (
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `name` varchar(255) NOT NULL,
  `size` bigint(20) NOT NULL,
  `sha256` char(64) NOT NULL,
  `stored_at` datetime(3) NOT NULL,
  `kept` tinyint(1) NOT NULL DEFAULT 1,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=6 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `upload` VALUES
(1,'january.csv',312,'fcd0220acf062f7b1910c1f892b13fce3c1120f743d190ecb7bdcc28c811c50f','2027-01-02 10:49:51.097',1),
(2,'layout.csv',58,'a007bb77246802489b3646c2c49eb5e173be805f54542cf144e5bf68e9a4a34f','2027-01-02 10:49:52.035',1),
(3,'february.csv',130,'efdc76dc45dada05e5d1457952a5b603c8a45b12f7f1fff306e0fd5510eaf595','2027-01-02 10:49:52.439',1),
(4,'january.csv',312,'fcd0220acf062f7b1910c1f892b13fce3c1120f743d190ecb7bdcc28c811c50f','2027-01-02 10:49:52.665',1),
(5,'march.csv',82,'467c6858fd6bde99e0f6a916367a0190bcc0a2c92daa0e8b40a52c8c53c581ce','2027-01-02 10:49:52.923',1);
CREATE TABLE `upload_part` (
  `upload_id` bigint(20) NOT NULL,
  `n` int(11) NOT NULL,
  `data` mediumblob NOT NULL,
  PRIMARY KEY (`upload_id`,`n`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `upload_part` VALUES
(1,0,0x706172746E65722C747261636B5F69642C7469746C652C686F6C6465722C73686172650A41434D452C54312CEC8388EBB2BD20312C57312C36300A41434D452C54312CEC8388EBB2BD20312C56312C34300A41434D452C54322CEC8388EBB2BD20322C57322C36300A41434D452C54322CEC8388EBB2BD20322C56322C34300A41434D452C54332CEC8388EBB2BD20332C57332C36300A41434D452C54332CEC8388EBB2BD20332C56332C34300A41434D452C54342CEC8388EBB2BD20342C57342C36300A41434D452C54342CEC8388EBB2BD20342C56342C34300A41434D452C54352CEC8388EBB2BD20352C57352C36300A41434D452C54352CEC8388EBB2BD20352C56352C34300A41434D452C54362CEC8388EBB2BD20362C57362C36300A41434D452C54362CEC8388EBB2BD20362C56362C34300A),
(2,0,0xEAB3A1ECBD94EB939C2CEAB68CEBA6ACEC9E90ECBD94EB939C2CEBAAAB0A4B312C57312C302E350A4B312C57322C302E350A4B322C57312C310A),
(3,0,0x706172746E65722C747261636B5F69642C7469746C652C686F6C6465722C73686172650A41434D452C54312CEC8388EBB2BD20312C57312C36300A41434D452C54312CEC8388EBB2BD20312C56312C34300A41434D452C54322CEC8388EBB2BD20322C57322C3130300A41434D452C54372CEC8388EBB2BD20372C57372C3130300A),
(4,0,0x706172746E65722C747261636B5F69642C7469746C652C686F6C6465722C73686172650A41434D452C54312CEC8388EBB2BD20312C57312C36300A41434D452C54312CEC8388EBB2BD20312C56312C34300A41434D452C54322CEC8388EBB2BD20322C57322C36300A41434D452C54322CEC8388EBB2BD20322C56322C34300A41434D452C54332CEC8388EBB2BD20332C57332C36300A41434D452C54332CEC8388EBB2BD20332C56332C34300A41434D452C54342CEC8388EBB2BD20342C57342C36300A41434D452C54342CEC8388EBB2BD20342C56342C34300A41434D452C54352CEC8388EBB2BD20352C57352C36300A41434D452C54352CEC8388EBB2BD20352C56352C34300A41434D452C54362CEC8388EBB2BD20362C57362C36300A41434D452C54362CEC8388EBB2BD20362C56362C34300A),
(5,0,0x706172746E65722C747261636B5F69642C7469746C652C686F6C6465722C73686172650A41434D452C54332CEC8388EBB2BD20332C57332C37300A41434D452C54332CEC8388EBB2BD20332C56332C33300A);
CREATE TABLE `worker` (
  `name` varchar(200) NOT NULL,
  `kind` varchar(10) NOT NULL,
  `seen_at` datetime(3) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO `worker` VALUES
('delete-worker-1','DELETE','2027-01-02 10:49:54.514'),
('register-worker-1','REGISTER','2027-01-02 10:49:52.499');
/*!50001 DROP VIEW IF EXISTS `share_rate`*/;
/*!50001 CREATE ALGORITHM=MERGE */
/*!50001 VIEW `share_rate` AS select `s`.`month` AS `month`,`s`.`partner` AS `partner`,`s`.`track_id` AS `track_id`,`s`.`title` AS `title`,`s`.`right_type` AS `right_type`,`l`.`role` AS `role`,`l`.`holder` AS `holder`,`l`.`holder_name` AS `holder_name`,`l`.`share` AS `share`,`l`.`start_date` AS `start_date`,`l`.`end_date` AS `end_date` from ((`head` `h` join `split` `s` on(`s`.`month` = `h`.`month` and `s`.`added_in` <= `h`.`revision` and `s`.`removed_in` > `h`.`revision`)) join `line` `l` on(`l`.`lines_id` = `s`.`lines_id`)) */;
/*!50001 DROP VIEW IF EXISTS `share_rate_revision`*/;
/*!50001 CREATE ALGORITHM=MERGE */
/*!50001 VIEW `share_rate_revision` AS select `s`.`month` AS `month`,`s`.`partner` AS `partner`,`s`.`track_id` AS `track_id`,`s`.`title` AS `title`,`s`.`right_type` AS `right_type`,`l`.`role` AS `role`,`l`.`holder` AS `holder`,`l`.`holder_name` AS `holder_name`,`l`.`share` AS `share`,`l`.`start_date` AS `start_date`,`l`.`end_date` AS `end_date`,`r`.`revision` AS `revision` from ((`revision` `r` join `split` `s` on(`s`.`month` = `r`.`month` and `s`.`added_in` <= `r`.`revision` and `s`.`removed_in` > `r`.`revision`)) join `line` `l` on(`l`.`lines_id` = `s`.`lines_id`)) where `r`.`purged` = 0 */;
