@param String href
@param String label
@param boolean current
<a href="${href}" aria-current="${current ? "page" : null}">${label}</a>
