/** What the console's templates are rendered with. */
package io.sharerate.coordinator.web.console.page;
