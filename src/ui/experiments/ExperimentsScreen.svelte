<h1>Experiments</h1>
