package io.sharerate.coordinator.request;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which part of a list is wanted. A controller takes it from the parameters {@code offset} and {@code limit}. */
public record Paging(@Nullable Integer offset, @Nullable Integer limit) {
    public static final int MAX_LIMIT = 10_000;
    private static final int DEFAULT_LIMIT = 100;

    public Paging {
        if ((offset != null && offset < 0) || (limit != null && (limit < 1 || limit > MAX_LIMIT))) {
            throw new RefusedException(ErrorCode.BAD_PAGING, MAX_LIMIT);
        }
    }

    public int skip() {
        return offset == null ? 0 : offset;
    }

    public int take() {
        return limit == null ? DEFAULT_LIMIT : limit;
    }

    public <T> Page<T> cut(List<T> all) {
        return new Page<>(all.size(), all.stream().skip(skip()).limit(take()).toList());
    }
}
