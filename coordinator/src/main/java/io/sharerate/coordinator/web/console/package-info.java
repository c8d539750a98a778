/** The console's controllers. */
package io.sharerate.coordinator.web.console;
