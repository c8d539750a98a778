package io.sharerate.sheet;

import io.sharerate.model.Digest;
import io.sharerate.model.Split;

/** What an upload wants for one split. Only {@link Intent#SET} has lines. */
public record FileSplit(Split split, Intent intent, Digest digest) {}
