/** Sorts parsed rows into splits, on disk if need be, and validates and digests each split. */
package io.sharerate.sheet.split;
