package io.sharerate.system.fault;

import io.sharerate.system.harness.Stack;
import java.time.YearMonth;
import java.util.Set;
import java.util.function.Function;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;

/** The stack's Redis. Each call has a connection of its own, so it survives a restart. */
record Redis(Stack stack) {
    /** The owner token of a month's lock, or none. */
    Set<String> owners(YearMonth month) {
        return call(redis -> redis.hkeys(key(month)));
    }

    long millisLeft(YearMonth month) {
        return call(redis -> redis.pttl(key(month)));
    }

    void flush() {
        call(Jedis::flushAll);
    }

    private static String key(YearMonth month) {
        return "sharerate:plan:" + month;
    }

    private <T> T call(Function<Jedis, T> command) {
        var config = DefaultJedisClientConfig.builder()
                .password(stack.state().redisPassword())
                .timeoutMillis(30_000)
                .serverDefaultProtocol()
                .build();
        try (Jedis redis = new Jedis(HostAndPort.from(stack.redis()), config)) {
            return command.apply(redis);
        }
    }
}
