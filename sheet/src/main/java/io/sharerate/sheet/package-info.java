/** What callers give to a reading and get from it: settings, reports, problems and questions. {@code read.SheetReader} is the way in. */
package io.sharerate.sheet;
