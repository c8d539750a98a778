/** The register worker's SQL: loading splits and lines, and undoing that. */
package io.sharerate.register;
