# The whole system on one host. It has no built-in secret: docs/deploying.md says how to write .env and start it.

x-servers: &servers
  SPRING_DATASOURCE_URL: jdbc:mysql://mysql:3306/sharerate
  SPRING_DATASOURCE_USERNAME: sharerate
  SPRING_DATASOURCE_PASSWORD: ${MYSQL_PASSWORD:?set it in .env}
  SPRING_KAFKA_BOOTSTRAP_SERVERS: kafka:9092

x-service: &service
  restart: unless-stopped
  stop_grace_period: 1m
  cap_drop: [ALL]
  environment: *servers
  depends_on:
    mysql: {condition: service_healthy}
    kafka: {condition: service_healthy}

x-health: &health
  interval: 10s
  timeout: 10s
  start_period: 2m

services:
  coordinator:
    <<: *service
    build: {context: ., target: coordinator}
    environment:
      <<: *servers
      SHARERATE_REDIS_URL: redis://redis:6379
      SHARERATE_REDIS_PASSWORD: ${REDIS_PASSWORD:?set it in .env}
      SHARERATE_ADMIN_TOKEN: ${SHARERATE_TOKEN:?set it in .env}
    ports:
      - ${SHARERATE_PUBLISH:-127.0.0.1:8080}:8080

  delete-worker:
    <<: *service
    build: {context: ., target: delete-worker}

  register-worker:
    <<: *service
    build: {context: ., target: register-worker}

  mysql:
    image: mysql:8.4
    user: mysql
    restart: unless-stopped
    stop_grace_period: 2m
    command:
      - --innodb-buffer-pool-size=${MYSQL_BUFFER_POOL:-1G}
      - --innodb-redo-log-capacity=1G
      - --local-infile=ON
    environment:
      MYSQL_ROOT_PASSWORD: ${MYSQL_ROOT_PASSWORD:?set it in .env}
      MYSQL_DATABASE: sharerate
      MYSQL_USER: sharerate
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?set it in .env}
    volumes:
      - mysql:/var/lib/mysql
    # For settlement and backups. Not 3306, which a server of the host's own may have.
    ports:
      - ${MYSQL_PUBLISH:-127.0.0.1:13306}:3306
    healthcheck:
      <<: *health
      test: [CMD, mysqladmin, ping, --host=127.0.0.1]

  kafka:
    image: apache/kafka:4.4.0
    user: appuser
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: 1
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_HEAP_OPTS: -Xmx384m
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/9092"]

  # Redis holds only advisory locks, so it has no volume and nothing waits for it.
  redis:
    image: redis:7.2
    user: redis
    restart: unless-stopped
    # The password goes in on standard input, where no process list shows it.
    command: [bash, -c, 'exec redis-server - --save "" <<<"requirepass $$REDISCLI_AUTH"']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    healthcheck:
      <<: *health
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

volumes:
  mysql:
  kafka:
