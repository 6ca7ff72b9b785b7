<h1>Learn</h1>
