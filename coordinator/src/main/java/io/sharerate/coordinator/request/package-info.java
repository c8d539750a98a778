/** The terms of a request that every package uses: errors and their words, paging, downloads and the memory budget. */
package io.sharerate.coordinator.request;
