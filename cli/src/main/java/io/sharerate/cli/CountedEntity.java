package io.sharerate.cli;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.BiConsumer;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.HttpEntityWrapper;

/** A request's body that says how many of its bytes have been sent, and how many it has. */
final class CountedEntity extends HttpEntityWrapper {
    private final BiConsumer<Long, Long> listener;

    CountedEntity(HttpEntity body, BiConsumer<Long, Long> listener) {
        super(body);
        this.listener = listener;
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        OutputStream counted = new FilterOutputStream(out) {
            private long sent;

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
                sent += length;
                listener.accept(sent, getContentLength());
            }
        };
        OutputStream buffered = new BufferedOutputStream(counted, 1 << 20);
        super.writeTo(buffered);
        buffered.flush();
    }
}
