<h1>Studio</h1>
