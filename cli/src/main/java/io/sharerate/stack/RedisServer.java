package io.sharerate.stack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Redis holds only advisory locks, so it saves nothing. */
final class RedisServer extends Daemon {
    private final Installation installation;

    RedisServer(StackDir dir, Installation installation) {
        super(LocalStack.REDIS, dir);
        this.installation = installation;
    }

    @Override
    List<String> command() throws IOException {
        Path conf = Disk.write(dir.conf("redis.conf"), """
                bind %s
                port %s
                requirepass %s
                save ""
                set-proc-title no
                """.formatted(Ports.LOOPBACK, port(), state.redisPassword()));
        return List.of(installation.redisServer().toString(), conf.toString(), "--dir", tmp().toString());
    }

    @Override
    public boolean isReady() {
        return Ports.ask(port(), "PING\r\n", 7).equals("-NOAUTH");
    }
}
