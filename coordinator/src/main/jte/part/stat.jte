@param String label
@param String value
@param String tone = null
<div class="${tone}"><dt>${label}</dt><dd>${value}</dd></div>
