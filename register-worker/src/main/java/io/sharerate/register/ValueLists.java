package io.sharerate.register;

import io.sharerate.model.payload.RowWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Rewrites payload rows as the {@code VALUES} of inserts, which is several times faster than binding millions of fields.
 *
 * <p>A payload's backslash escapes mean the same in a quoted literal, so only quotes need more. That holds because every
 * connection sets its character set to UTF-8 and its {@code sql_mode} to one with backslash escapes.
 */
final class ValueLists {
    /** Well within the smallest default {@code max_allowed_packet}. */
    private static final int LIST_BYTES = 512 << 10;

    private final List<String> lists = new ArrayList<>();
    private byte[] sql = new byte[1 << 16];
    private int length;

    private ValueLists() {}

    /** Each list is like {@code ('a',NULL),('b','c')}, with the constants at the end of every row. */
    static List<String> of(List<byte[]> blocks, Collection<Object> constants) {
        RowWriter row = new RowWriter();
        constants.forEach(value -> row.text(value.toString()));
        byte[] rest = row.take();
        ValueLists values = new ValueLists();
        blocks.forEach(block -> values.addRows(block, rest));
        values.endList();
        return values.lists;
    }

    private void addRows(byte[] block, byte[] constants) {
        for (int at = 0; at < block.length; ) {
            int start = length;
            do {
                at = addField(block, at);
            } while (block[at - 1] == '\t');
            for (int i = 0; i < constants.length; ) {
                i = addField(constants, i);
            }
            sql[start] = '(';
            sql[length++] = ')';
            sql[length++] = ',';
            if (length >= LIST_BYTES) {
                endList();
            }
        }
    }

    /** Writes a comma and the field, and returns where the next field starts. */
    private int addField(byte[] rows, int from) {
        int end = from;
        while (rows[end] != '\t' && rows[end] != '\n') {
            end++;
        }
        int most = length + 2 * (end - from) + 8;
        if (most > sql.length) {
            sql = Arrays.copyOf(sql, 2 * most);
        }
        sql[length++] = ',';
        if (end - from == 2 && rows[from] == '\\' && rows[from + 1] == 'N') {
            sql[length++] = 'N';
            sql[length++] = 'U';
            sql[length++] = 'L';
            sql[length++] = 'L';
        } else {
            sql[length++] = '\'';
            for (int i = from; i < end; i++) {
                if (rows[i] == '\'') {
                    sql[length++] = '\'';
                }
                sql[length++] = rows[i];
            }
            sql[length++] = '\'';
        }
        return end + 1;
    }

    private void endList() {
        if (length > 0) {
            lists.add(new String(sql, 0, length - 1, StandardCharsets.UTF_8));
            length = 0;
        }
    }
}
