# One image for each service: docker build --target coordinator|delete-worker|register-worker .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN mvn -B -q -Dmaven.test.skip -pl coordinator,delete-worker,register-worker -am package

FROM eclipse-temurin:17-jre-noble AS service
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 sharerate
USER 10001
WORKDIR /app
ENV SERVER_PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=5s --start-period=120s \
    CMD curl -fsS "http://127.0.0.1:$SERVER_PORT/actuator/health/readiness"
ENTRYPOINT ["java", "-XX:+ExitOnOutOfMemoryError"]

FROM service AS delete-worker
COPY --from=build /src/delete-worker/target/lib lib
COPY --from=build /src/delete-worker/target/delete-worker.jar .
CMD ["-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", "delete-worker.jar"]

FROM service AS register-worker
COPY --from=build /src/register-worker/target/lib lib
COPY --from=build /src/register-worker/target/register-worker.jar .
CMD ["-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", "register-worker.jar"]

FROM service AS coordinator
COPY --from=build /src/coordinator/target/lib lib
COPY --from=build /src/coordinator/target/coordinator.jar .
CMD ["-Xms1g", "-Xmx1g", "-XX:+UseParallelGC", "-jar", "coordinator.jar"]
