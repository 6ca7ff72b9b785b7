<h1>Compare</h1>
