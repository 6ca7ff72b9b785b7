<h1>Studies</h1>
